import { STATUS_WORDS, type Standing, type Status } from '../../../classroom/gradebook/standing.ts';
import { outOf } from '../../../classroom/gradebook/words.ts';
import { Badge, type Tone } from '../../kit/status.tsx';

const TONES: Record<Status, Tone> = {
  scored: 'good',
  missing: 'bad',
  excused: 'neutral',
  marking: 'warn',
  grading: 'warn',
  'in-progress': 'info',
  'not-due': 'neutral',
};

/** Points out of the most, or why there are none. */
export function Score({ standing: { status, points, maxPoints, late, overridden } }: { standing: Standing }) {
  if (points === null) return <Badge tone={TONES[status]}>{STATUS_WORDS[status]}</Badge>;
  return (
    <>
      {late && <Badge tone="warn">Late</Badge>}
      {overridden && <Badge tone="accent">Overridden</Badge>} <strong>{outOf(points, maxPoints)}</strong>
    </>
  );
}
