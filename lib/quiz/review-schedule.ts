// When a missed question comes back. It follows from the answers alone, so every tab and device agrees.

/** Times are milliseconds since 1970. */
export interface Try {
  at: number;
  correct: boolean;
}

/** A question's latest miss, and each right answer since then that was given when it was due. */
export interface ReviewCard {
  missedAt: number;
  rightAt: number[];
}

export const INTERVAL_DAYS = [1, 3, 7, 14, 30];

const HOUR_MS = 3_600_000;
/** So that someone who studies at about the same time each day finds it due. No time zone is involved. */
const EARLY_HOURS = 4;

/** Undefined once it has been answered right after every interval. */
export function dueAt({ missedAt, rightAt }: ReviewCard): number | undefined {
  const days = INTERVAL_DAYS[rightAt.length];
  return days && (rightAt.at(-1) ?? missedAt) + (days * 24 - EARLY_HOURS) * HOUR_MS;
}

/** A right answer before its time changes nothing: neither a second try, nor the same answer from another tab. */
export function afterTry(card: ReviewCard | undefined, { at, correct }: Try): ReviewCard | undefined {
  if (!correct) return { missedAt: at, rightAt: [] };
  return card && at >= (dueAt(card) ?? Infinity) ? { ...card, rightAt: [...card.rightAt, at] } : card;
}

/** Undefined if the question was never missed. The tries may come in any order, and more than once. */
export const cardAfter = (tries: Try[]) =>
  tries.toSorted((a, b) => a.at - b.at).reduce<ReviewCard | undefined>(afterTry, undefined);

export const triesOn = ({ missedAt, rightAt }: ReviewCard): Try[] => [
  { at: missedAt, correct: false },
  ...rightAt.map((at) => ({ at, correct: true })),
];
