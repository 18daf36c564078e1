import type { Overview } from '../../../classroom/gradebook/overview.ts';
import { STATUS_WORDS, type Status } from '../../../classroom/gradebook/standing.ts';
import { outOf } from '../../../classroom/gradebook/words.ts';
import { counted } from '../../../words/counted.ts';
import { Badge, type Tone } from '../../kit/status.tsx';

export function scoreText({
  points,
  maxPoints,
  unmarked,
}: {
  points: number | null;
  maxPoints: number;
  unmarked: number;
}) {
  if (points === null) return STATUS_WORDS.grading;
  return unmarked > 0
    ? `${outOf(points, maxPoints)} so far, with ${counted(unmarked, 'answer')} to be marked`
    : outOf(points, maxPoints);
}

const TONES: Record<Status, Tone> = {
  scored: 'good',
  missing: 'bad',
  excused: 'neutral',
  marking: 'info',
  grading: 'info',
  'in-progress': 'accent',
  'not-due': 'neutral',
};

/** Where a student stands, in a word or a score. */
export function StandingBadge({ overview: { standing, phase, attempts } }: { overview: Overview }) {
  if (!standing) return <Badge tone="info">{attempts.length > 0 ? 'Handed in' : 'Score to come'}</Badge>;
  const { status, points, maxPoints } = standing;
  if (points !== null) return <Badge>{outOf(points, maxPoints)}</Badge>;
  const toDo = phase === 'upcoming' ? 'Not open yet' : 'Not started';
  return <Badge tone={TONES[status]}>{status === 'not-due' ? toDo : STATUS_WORDS[status]}</Badge>;
}
