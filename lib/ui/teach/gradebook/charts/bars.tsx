// Bars that sit beside their own numbers, which carry the meaning for those who cannot see them.
import { percentText } from '../../../../classroom/gradebook/words.ts';
import styles from './charts.module.css';

type Tone = 'good' | 'bad' | 'plain';

export function ShareBar({ share, tone = 'plain', text }: { share: number | null; tone?: Tone; text?: string }) {
  return (
    <span className={styles.bar} data-tone={tone}>
      <span aria-hidden="true" className={styles.track}>
        <i style={{ width: `${Math.min(1, share ?? 0) * 100}%` }} />
      </span>
      <span>{text ?? percentText(share)}</span>
    </span>
  );
}

/** From -1 to 1, growing from the middle. */
export function SignedBar({ value }: { value: number | null }) {
  const size = Math.abs(value ?? 0) * 50;
  const isNegative = (value ?? 0) <= -0.005;
  return (
    <span className={styles.bar} data-tone={isNegative ? 'bad' : 'plain'}>
      <span aria-hidden="true" className={styles.track} data-signed>
        <i style={{ width: `${size}%`, marginLeft: `${isNegative ? 50 - size : 50}%` }} />
      </span>
      <span>{value === null ? '–' : `${isNegative ? '−' : ''}${Math.abs(value).toFixed(2)}`}</span>
    </span>
  );
}
