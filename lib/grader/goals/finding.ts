import type { GoalResult } from '../report.ts';

/** What one check saw. `expected` and `seen` are short phrases, and `why` is whole sentences. */
export type Finding = Pick<GoalResult, 'met' | 'expected' | 'seen' | 'why' | 'event'>;

/** Why a check was missed, and the event that shows it. */
export interface Reason {
  why: string;
  event?: number;
  /** It tells how things were left rather than what went wrong, so it comes after any cause. */
  isLate?: boolean;
}

const orderOf = ({ event = -1, isLate }: Reason) => (isLate ? Number.MAX_SAFE_INTEGER : event);

export const earliestFirst = (reasons: Reason[]) => reasons.toSorted((a, b) => orderOf(a) - orderOf(b));

/** The earliest first, and each once. */
export function tell(...reasons: (Reason | undefined)[]): Pick<Finding, 'why' | 'event'> {
  const told = earliestFirst(reasons.filter((reason) => reason !== undefined));
  return {
    why: [...new Set(told.map(({ why }) => why))].join(' '),
    event: told.find(({ event }) => event !== undefined)?.event,
  };
}

export const met = (expected: string, seen = expected): Finding => ({ met: true, expected, seen });

export const missed = (reason: Omit<Finding, 'met'>): Finding => ({ met: false, ...reason });

export const NOT_REACHED = missed({ expected: 'the story played to its end', seen: 'the run was stopped before that' });

/** Adds what only the lab knows, such as what the miss would cost, to the reason that a check gives. */
export const advise = (finding: Finding, advice: string): Finding =>
  finding.met ? finding : { ...finding, why: finding.why ? `${finding.why} ${advice}` : advice };

/** The first that was missed, or else all of them as one. */
export function combine(findings: Finding[]): Finding {
  const join = (part: 'expected' | 'seen') => findings.map((finding) => finding[part]).join('; ');
  return findings.find((finding) => !finding.met) ?? met(join('expected'), join('seen'));
}
