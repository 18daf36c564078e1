// Whose scores a corrected snapshot would change, worked out by the code that will score them.
import type { Assignment } from '../assignments/schedule.ts';
import { type Snapshot, sizeOf } from '../assignments/snapshots.ts';
import { scoreAttempt } from '../attempts/score.ts';
import { mapWork, type Work } from '../attempts/work.ts';
import { columnOf, type Entry, entryOf, readColumn, studentsOf } from '../gradebook/book.ts';
import { shareOf } from '../gradebook/gradebook.ts';
import { rounded, type Standing } from '../gradebook/standing.ts';
import { mean, sum } from '../gradebook/statistics.ts';
import { standingText } from '../gradebook/words.ts';

export interface Effect {
  id: string;
  name: string;
  /** What the attempts come to. For a student with work still to mark, that is the points so far. */
  before: Standing;
  after: Standing;
  isPending: boolean;
  /** What stands in the gradebook in place of that, and stays. */
  kept?: Standing;
  moves: boolean;
}

export type Effects = Awaited<ReturnType<typeof effectsOf>>;

function earned({ counted, standing }: Entry): Standing {
  return counted ? { status: 'scored', points: rounded(counted.points), maxPoints: counted.maxPoints } : standing;
}

function scoreUnder(snapshot: Snapshot, work: Work) {
  const { questions, ...score } = scoreAttempt(work, snapshot);
  return { ...score, marked: questions.filter(({ isMarked }) => isMarked).length };
}

/** On the whole class, or else on `seatIds`. */
export async function effectsOf(assignment: Assignment, version: string, snapshot: Snapshot, seatIds?: Set<string>) {
  const { id: assignmentId, classId } = assignment;
  const now = new Date();
  const [work, column, enrolled, removed] = await Promise.all([
    mapWork(
      { assignmentId, gradedSnapshot: version, state: { not: 'lapsed' }, seatId: seatIds && { in: [...seatIds] } },
      (attempt) => (attempt.submittedAt ? ([attempt.id, scoreUnder(snapshot, attempt)] as const) : null),
    ),
    columnOf(assignment),
    studentsOf(classId),
    studentsOf(classId, { removed: true }),
  ]);
  const scores = new Map(work.filter((scored) => scored !== null));
  const wanted = [...enrolled, ...removed].filter(({ id }) => seatIds?.has(id) ?? true);
  const rows = await readColumn(column, wanted, now);
  const next = version === assignment.snapshot ? { ...column, maxPoints: sizeOf(snapshot).points } : column;

  const entries = rows.map(({ student, entry: before }) => {
    const attempts = before.attempts.map((attempt) => ({ ...attempt, ...scores.get(attempt.id) }));
    return { student, before, after: entryOf(next, { ...before, attempts }, now) };
  });
  const students = entries.flatMap(({ student: { id, name }, before, after }): Effect[] => {
    const isKept = after.standing.overridden || after.standing.status === 'excused';
    const [from, to] = [earned(before), earned(after)];
    if (standingText(from) === standingText(to)) return [];
    const isPending = Boolean(after.counted?.pending);
    return [
      { id, name, before: from, after: to, isPending, kept: isKept ? after.standing : undefined, moves: !isKept },
    ];
  });
  const meanOf = (side: 'before' | 'after') =>
    mean(entries.flatMap((entry) => (entry[side].counted && shareOf(earned(entry[side]))) ?? []));
  return {
    students,
    mean: { before: meanOf('before'), after: meanOf('after') },
    running: work.length - scores.size,
    /** Answers whose points staff gave by hand, which no key replaces. */
    marked: sum([...scores.values()].map(({ marked }) => marked)),
  };
}
