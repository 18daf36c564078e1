import { z } from 'zod';
import { checkBounds } from './check/bounds.ts';
import { nameMistakes } from './check/names.ts';
import { rehearsalMistakes } from './check/rehearse.ts';
import { type LabMistake, mistakesIn } from './mistake.ts';
import { alsoOnProblem, type LabFile, labShape } from './schema/lab.ts';

/** Each message is a whole sentence, which `describeIssues` leaves as it is. */
function report(mistakes: LabMistake[], context: z.RefinementCtx): void {
  for (const { message, path } of mistakes)
    context.addIssue({ code: 'custom', message, path, params: { isSentence: true } });
}

/** A lab.yaml that `readLab` can be given: within its limits, of the right shape, and with parts that fit together. */
export const labFileSchema: z.ZodType<LabFile> = z
  .unknown()
  .superRefine((value, context) =>
    report(
      mistakesIn([], () => checkBounds(value)),
      context,
    ),
  )
  .pipe(labShape)
  .pipe(
    z.custom<LabFile>().superRefine((file, context) => {
      const message = alsoOnProblem(file);
      if (message) context.addIssue({ code: 'custom', path: ['alsoOn'], message });
      const misnamed = nameMistakes(file);
      report(misnamed.length > 0 ? misnamed : rehearsalMistakes(file), context);
    }),
  );

/** What a browser may have. */
export const publicPartOf = ({ hidden: _hidden, debrief: _debrief, ...open }: LabFile): LabFile => open;
