import { z } from 'zod';
import { checkBounds } from './check/bounds.ts';
import { nameMistakes } from './check/names.ts';
import { rehearsalMistakes } from './check/rehearse.ts';
import { report } from './check/report.ts';
import { mistakesIn } from './mistake.ts';
import { alsoOnProblem, type LabFile, labShape } from './schema/lab.ts';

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
