import type { RunLog } from '../../grader/report.ts';

export interface Outcome {
  ok: boolean;
  text: string;
}

/** What came of the program that was started last. */
export function lastOutcome(log: RunLog | null): Outcome {
  const run = log?.programs.at(-1);
  if (!log || !run) return { ok: false, text: 'The broker is gone. Start a new one.' };
  if (run.error) return { ok: false, text: run.error.message };
  if (run.outcome !== 'exited') return { ok: false, text: 'The broker did not answer. Are too many nodes down?' };
  const printed = log.output.filter(({ program }) => program === run.name);
  return {
    ok: true,
    text:
      printed
        .map(({ text }) => text)
        .join('')
        .trimEnd() || 'Done.',
  };
}
