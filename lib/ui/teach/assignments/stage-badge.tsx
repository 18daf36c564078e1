import type { Stage } from '../../../classroom/teaching/tally.ts';
import { Badge } from '../../kit/status.tsx';

const STAGES = {
  draft: ['info', 'Draft'],
  upcoming: ['neutral', 'Not open yet'],
  open: ['good', 'Open'],
  closing: ['warn', 'Open for some'],
  closed: ['neutral', 'Closed'],
} as const;

export function StageBadge({ stage }: { stage: Stage }) {
  const [tone, text] = STAGES[stage];
  return <Badge tone={tone}>{text}</Badge>;
}
