import { formatBytes, formatDuration } from '../../grader/explain/words.ts';
import { formatCount } from '../../words/counted.ts';

export function formatQuantity(value: number, unit?: string): string {
  if (Number.isNaN(value)) return '–';
  if (unit === 'ms') return formatDuration(value);
  if (unit === 'bytes') return formatBytes(Math.round(value));
  return unit ? `${formatCount(value)} ${unit}` : formatCount(value);
}
