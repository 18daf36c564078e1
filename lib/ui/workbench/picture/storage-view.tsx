import { HardDrive, MemoryStick, TriangleAlert } from 'lucide-react';
import { memo } from 'react';
import { departuresFrom, PLACE_NAMES } from '../../../grader/explain/queue-facts.ts';
import { formatBytes, isPersistent } from '../../../grader/explain/words.ts';
import type { CopyState, QueueState } from '../../../grader/history/broker-state.ts';
import { formatCount } from '../../../words/counted.ts';
import board from './board.module.css';
import { append, queuePlaces } from './graph.ts';
import { MessageChip, More } from './message-chip.tsx';
import { isDown, Tally, TypeBadge } from './queue-card.tsx';
import type { Scene } from './scene.ts';
import styles from './storage-view.module.css';

const MOST_QUEUES = 40;

function Section({
  label,
  copies,
  scene,
  doomed,
  warning,
}: {
  label: string;
  copies: CopyState[];
  scene: Scene;
  doomed?: boolean;
  warning?: string;
}) {
  if (copies.length === 0) return null;
  const shown = copies.slice(0, scene.replay.history.queues.size > 4 ? 2 : 16);
  const bytes = copies.reduce((sum, { copy }) => sum + copy.message.info.body.length, 0);
  return (
    <div className={styles.section} data-doomed={doomed || undefined} data-discarded={warning ? true : undefined}>
      {warning && (
        <strong>
          <TriangleAlert size={13} aria-hidden /> {warning}
        </strong>
      )}
      <div>
        {shown.map((state) => (
          <MessageChip key={state.copy.id} state={state} scene={scene} />
        ))}
        <More count={copies.length - shown.length} />
      </div>
      <small>
        {label} <span>· {formatBytes(bytes)}</span>
      </small>
    </div>
  );
}

const Definition = () => <span className={styles.definition}>the queue’s definition</span>;

const copiesOf = ({ ready, unacked }: QueueState) => [...unacked, ...ready];

function InMemory({ queue, scene }: { queue: QueueState; scene: Scene }) {
  const { members } = queue.info.placement;
  if (scene.brokerState.nodes.every(({ node, status }) => status !== 'running' || !members.includes(node))) {
    return <td data-wiped>Empty: its node is down</td>;
  }
  const copies = copiesOf(queue).filter(({ storage }) => storage.inMemory || storage.place === 'memory');
  return (
    <td>
      {!queue.info.durable && <Definition />}
      <Section
        label="held ready for delivery"
        copies={copies.filter(({ storage }) => storage.place !== 'memory')}
        scene={scene}
      />
      <Section
        label="only here"
        copies={copies.filter(({ storage }) => storage.place === 'memory')}
        scene={scene}
        doomed
      />
    </td>
  );
}

/** Transient messages reach the disk too, but a classic queue does not read them back. */
function warningOf({ copy, storage }: CopyState): string | undefined {
  const { type, durable } = copy.queue.info;
  if (storage.safe || type !== 'classic') return undefined;
  if (!durable) return 'Not durable: a restart discards these';
  return isPersistent(copy.message) ? undefined : 'Transient: a restart discards these';
}

function outlookOf(state: CopyState): string {
  if (state.storage.safe) return 'safe';
  return warningOf(state) ? 'never read back' : 'still being written';
}

function OnDisk({ queue, scene }: { queue: QueueState; scene: Scene }) {
  const stores = new Map<string, CopyState[]>();
  for (const state of copiesOf(queue).filter(({ storage }) => storage.place !== 'memory')) {
    const label = `${PLACE_NAMES[state.storage.place]}: ${outlookOf(state)}`;
    append(stores, label, state);
  }
  return (
    <td>
      {queue.info.durable && <Definition />}
      {[...stores].map(([label, copies]) => (
        <Section
          key={label}
          label={label}
          copies={copies}
          scene={scene}
          doomed={!copies[0]?.storage.safe}
          warning={copies[0] && warningOf(copies[0])}
        />
      ))}
    </td>
  );
}

/** What each queue holds in memory and on disk. Lost queues keep their row, so that the loss shows. */
export const StorageView = memo(function StorageView({ scene }: { scene: Scene }) {
  const { replay, brokerState, eventCount } = scene;
  const places = queuePlaces(replay.graph).slice(0, MOST_QUEUES);
  return (
    <table className={`${board.board} ${styles.storage}`}>
      <thead>
        <tr>
          <th scope="col">
            <span className="visually-hidden">Queue</span>
          </th>
          <th scope="col">
            <MemoryStick size={16} aria-hidden /> Memory <small>a restart empties it</small>
          </th>
          <th scope="col">
            <HardDrive size={16} aria-hidden /> Disk <small>a restart keeps only what is persistent</small>
          </th>
        </tr>
      </thead>
      <tbody>
        {places.map(({ name, queues }) => {
          const queue = brokerState.queues.find(({ info }) => info.name === name);
          const lost = departuresFrom(queues, eventCount).find(({ fate }) => fate === 'lost');
          const declared = queues.some(({ began }) => began.id < eventCount);
          return (
            <tr key={name}>
              <th scope="row">
                <b title={name}>{name}</b>
                {queue ? <TypeBadge type={queue.info.type} /> : <small>{declared ? 'gone' : 'not declared yet'}</small>}
                {queue && isDown(queue, scene) && <TypeBadge type="down" />}
                {lost && (
                  <Tally tone="bad" first={lost.first.message} scene={scene}>
                    {formatCount(lost.count)} lost
                  </Tally>
                )}
              </th>
              {queue ? <InMemory queue={queue} scene={scene} /> : <td />}
              {queue ? <OnDisk queue={queue} scene={scene} /> : <td />}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
});
