import { isPersistent, messageNumber } from '../../../grader/explain/words.ts';
import type { CopyState } from '../../../grader/history/broker-state.ts';
import type { MessageRecord } from '../../../grader/history/records.ts';
import { formatCount } from '../../../words/counted.ts';
import styles from './message-chip.module.css';
import type { Scene } from './scene.ts';

const LOOKS = ['persistent', 'transient', 'unacked'] as const;
type ChipLook = (typeof LOOKS)[number];

export const lookOf = (message: MessageRecord): ChipLook => (isPersistent(message) ? 'persistent' : 'transient');

/** A message as a picture only. */
export function ChipFace({ look, number }: { look: ChipLook; number?: number }) {
  const digits = number === undefined ? 0 : String(number).length;
  return (
    <span className={styles.chip} data-look={look} data-digits={digits} aria-hidden>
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

export function Legend() {
  return (
    <div className={styles.legend} aria-hidden>
      {LOOKS.map((look) => (
        <span key={look}>
          <ChipFace look={look} /> {look}
        </span>
      ))}
    </div>
  );
}
