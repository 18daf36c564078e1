import { Badge } from '../../kit/status.tsx';

export function ExtraTimeBadge({ factor }: { factor: number }) {
  return factor !== 1 && <Badge tone="info">{factor}× time</Badge>;
}
