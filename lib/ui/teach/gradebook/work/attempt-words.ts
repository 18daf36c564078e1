import { spanText } from '../../../../classroom/assignments/wording.ts';
import { latenessOf, type ScoredAttempt } from '../../../../classroom/attempts/counting.ts';
import type { Column, Entry } from '../../../../classroom/gradebook/book.ts';
import { outOf, percentText } from '../../../../classroom/gradebook/words.ts';

/** Before any late penalty. */
export function attemptScore({ state, points, maxPoints, unmarked }: ScoredAttempt): string {
  if (state === 'running') return 'In progress';
  if (state === 'lapsed') return 'Not submitted';
  if (points === null) return 'Being graded';
  return outOf(points, maxPoints) + (unmarked > 0 ? ' so far' : '');
}

/** Empty if it was on time. */
export function lateText({ rules }: Column, { terms }: Entry, { receivedAt, submittedAt }: ScoredAttempt): string {
  const { lateMs, penalty } = latenessOf(rules, terms.dueAt, receivedAt ?? submittedAt);
  return lateMs === 0 ? '' : `${spanText(lateMs)} late${penalty > 0 ? `, so ${percentText(penalty)} off` : ''}`;
}

export const overrideProps = ({ id, classId, title }: Column, student: { id: string; name: string }, entry: Entry) => ({
  assignment: { id, classId, title },
  student: { id: student.id, name: student.name },
  override: entry.override,
  maxPoints: entry.standing.maxPoints,
});
