import type { CSSProperties } from 'react';
import { formatCount, isPersistent, messageNumber } from '../../../grader/explain/words.ts';
import type { MessageRecord } from '../../../grader/history/records.ts';
import type { CopyState } from '../../../grader/history/snapshot.ts';
import styles from './message-chip.module.css';
import type { Scene } from './scene.ts';

export type ChipLook = 'persistent' | 'transient' | 'unacked';

export const lookOf = (message: MessageRecord): ChipLook => (isPersistent(message) ? 'persistent' : 'transient');

/** A message as a picture only. */
export function ChipFace(props: { look: ChipLook; number?: number; className?: string; style?: CSSProperties }) {
  const { look, number, className = '', style } = props;
  const digits = number === undefined ? 0 : String(number).length;
  return (
    <span className={`${styles.chip} ${className}`} data-look={look} data-digits={digits} style={style} aria-hidden>
      {digits > 4 ? `…${String(number).slice(-3)}` : number}
    </span>
  );
}

/** A copy in a queue, which opens its message's story. */
export function MessageChip({ state, scene }: { state: CopyState; scene: Scene }) {
  const { message } = state.copy;
  const number = messageNumber(message);
  const label = `Message ${number}, ${lookOf(message)}${state.delivery ? ', unacknowledged' : ''}`;
  return (
    <button
      type="button"
      className={styles.button}
      aria-label={label}
      aria-pressed={scene.selected === number}
      title={label}
      onClick={() => scene.onSelect(message)}
    >
      <ChipFace look={state.delivery ? 'unacked' : lookOf(message)} number={number} />
    </button>
  );
}

export function More({ count }: { count: number }) {
  return count > 0 && <span className={styles.more}>+{formatCount(count)}</span>;
}

const LEGEND: [ChipLook, string][] = [
  ['persistent', 'persistent'],
  ['transient', 'transient'],
  ['unacked', 'unacked'],
];

export function Legend() {
  return (
    <div className={styles.legend} aria-hidden>
      {LEGEND.map(([look, label]) => (
        <span key={look}>
          <ChipFace look={look} /> {label}
        </span>
      ))}
    </div>
  );
}
