import type { GoalResult } from '../report.ts';

/** What one check saw. `expected` and `seen` are short phrases, and `why` is whole sentences. */
export type Finding = Pick<GoalResult, 'met' | 'expected' | 'seen' | 'why' | 'event'>;

export const met = (expected: string, seen = expected): Finding => ({ met: true, expected, seen });

/** The first that was missed, or else all of them as one. */
export function combine(findings: Finding[]): Finding {
  const join = (part: 'expected' | 'seen') => findings.map((finding) => finding[part]).join('; ');
  return findings.find((finding) => !finding.met) ?? met(join('expected'), join('seen'));
}
