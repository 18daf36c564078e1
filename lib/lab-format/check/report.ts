import type { z } from 'zod';
import type { LabMistake } from '../mistake.ts';

/** Each message is a whole sentence, which `describeIssues` leaves as it is. */
export function report(mistakes: LabMistake[], context: z.RefinementCtx): void {
  for (const { message, path } of mistakes)
    context.addIssue({ code: 'custom', message, path, params: { isSentence: true } });
}
