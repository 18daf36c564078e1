import { Check, Circle, TriangleAlert, X } from 'lucide-react';
import type { Tone } from '../../../grader/explain/explanation.ts';
import styles from './parts.module.css';

const ICONS = { plain: Circle, good: Check, warn: TriangleAlert, bad: X };

/** A shape for each tone, so that colour is never the only signal. */
export function ToneIcon({ tone }: { tone: Tone }) {
  const Icon = ICONS[tone];
  return (
    <span className={styles.toneIcon} data-tone={tone} aria-hidden>
      <Icon size={11} strokeWidth={3} {...(tone === 'plain' && { size: 6, fill: 'currentColor' })} />
    </span>
  );
}
