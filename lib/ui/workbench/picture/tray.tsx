import { use } from 'react';
import type { EventOf } from '../../../broker/events.ts';
import type { CopyState, QueueState } from '../../../grader/history/broker-state.ts';
import { Clock } from './clock.ts';
import { MessageChip, More } from './message-chip.tsx';
import type { Scene } from './scene.ts';
import styles from './tray.module.css';

const SLOT_PX = 28;
const MORE_SLOTS = 2;

function shortDuration(ms: number): string {
  if (ms < 950) return `${Math.ceil(ms / 100) / 10}s`;
  if (ms < 100_000) return `${Math.ceil(ms / 1000)}s`;
  if (ms < 6_000_000) return `${Math.ceil(ms / 60_000)}m`;
  return ms < 360_000_000 ? `${Math.ceil(ms / 3_600_000)}h` : `${Math.ceil(ms / 86_400_000)}d`;
}

function Countdown({ began: { at, expiresAt } }: { began: EventOf<'enqueued'> }) {
  const now = use(Clock);
  if (expiresAt === null) return null;
  const leftMs = Math.max(0, expiresAt - now);
  return (
    <span className={styles.countdown} title="Time to live" data-due={leftMs === 0 || undefined}>
      <i style={{ scale: `${leftMs / Math.max(1, expiresAt - at)} 1` }} />
      {leftMs === 0 ? 'due' : shortDuration(leftMs)}
    </span>
  );
}

/** The messages of a queue, with its head on the right. Those that are out for delivery stand before the head. */
export function Tray({ queue, width, scene }: { queue: QueueState; width: number; scene: Scene }) {
  const { ready, unacked } = queue;
  const total = ready.length + unacked.length;
  const slots = Math.floor(width / SLOT_PX);
  const room = total > slots ? slots - MORE_SLOTS : slots;
  const held = unacked.slice(0, Math.max(Math.min(2, room - 1), room - ready.length));
  const shown: CopyState[] = [...held, ...ready.slice(0, room - held.length)];
  return (
    <div className={styles.tray}>
      {shown.map((state, slot) => (
        <div key={state.copy.id} className={styles.slot} style={{ translate: -slot * SLOT_PX }}>
          <MessageChip state={state} scene={scene} />
          {!state.delivery && <Countdown began={state.copy.began} />}
        </div>
      ))}
      <More count={total - shown.length} />
    </div>
  );
}
