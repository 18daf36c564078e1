import { Server, ServerOff, Split } from 'lucide-react';
import { memo } from 'react';
import type { Input } from '../../figure/simulation.ts';
import type { ClientView, Count, ExchangeView, NodeView, QueueView } from '../../figure/view/frame.ts';
import styles from './cards.module.css';
import { SmallChip, Track } from './chip.tsx';

type Act = (input: Input) => void;

const Counts = memo(function Counts({ counts }: { counts: Count[] }) {
  return (
    <p className={styles.counts}>
      {counts.map(({ label, count, tone }) => (
        <span key={label} data-tone={tone}>
          <b>{count}</b> {label}
        </span>
      ))}
    </p>
  );
});

const Finished = memo(function Finished({ chips }: { chips: NonNullable<ClientView['consuming']>['finished'] }) {
  return (
    <div className={styles.finished} aria-hidden>
      {chips.toReversed().map((chip) => (
        <SmallChip key={chip.id} chip={chip} data-outcome={chip.outcome} />
      ))}
    </div>
  );
});

const HeldTrack = memo(Track);

export const ClientCard = memo(function ClientCard({ client }: { client: ClientView }) {
  const { name, status, isAway, counts, consuming } = client;
  return (
    <div className={styles.client} data-place={`client:${name}`} data-away={isAway} data-tone={status.tone}>
      <p className={styles.name}>
        <b>{name}</b> <small>{status.text}</small>
      </p>
      {consuming && (
        <div className={styles.hands}>
          <HeldTrack chips={consuming.chips} total={consuming.held} head="left" places={consuming.prefetch} />
          <span className={styles.work}>
            {consuming.work && <i key={consuming.work.id} style={{ scale: `${consuming.work.progress} 1` }} />}
          </span>
        </div>
      )}
      <Counts counts={counts} />
      {consuming && <Finished chips={consuming.finished} />}
    </div>
  );
});

export const ExchangeCard = memo(function ExchangeCard({ exchange: { name, type } }: { exchange: ExchangeView }) {
  return (
    <p className={styles.exchange} data-place={`exchange:${name}`}>
      <Split size={14} aria-hidden />
      <b>{name}</b> <small>{type.replace('x-consistent-', '')}</small>
    </p>
  );
});

interface QueueCardProps {
  queue: QueueView;
  opened?: number;
  /** Given if its messages can be opened. */
  act?: Act;
}

export const QueueCard = memo(function QueueCard({ queue, opened, act }: QueueCardProps) {
  const { name, type, trouble, facts, bindings, chips, ready, maxLength, counts, stores } = queue;
  return (
    <div
      className={styles.queue}
      data-place={`queue:${name}`}
      data-away={trouble !== undefined}
      data-tone={trouble && 'bad'}
    >
      <p className={styles.name}>
        <b>{name}</b>
        {bindings.map(({ label, isLit }) => (
          <span key={label} className={styles.binding} data-lit={isLit}>
            <span className="visually-hidden">{isLit ? 'matches' : 'bound with'} </span>
            {label}
          </span>
        ))}
        <small>{trouble ?? type}</small>
      </p>
      <div className={styles.slots}>
        <Track
          chips={chips}
          total={ready}
          head="right"
          places={maxLength}
          keepsLast={type === 'stream'}
          opened={opened}
          onOpen={act && ((copy) => act({ kind: 'open', copy }))}
        />
      </div>
      {stores?.map((store) => (
        <div key={store.name} className={styles.store}>
          <span>
            {store.name}
            <span className="visually-hidden"> holds {store.count}</span>
          </span>
          <Track chips={store.chips} total={store.count} head="right" />
        </div>
      ))}
      <div className={styles.foot}>
        <Counts counts={counts} />
        {facts.length > 0 && <p className={styles.facts}>{facts.join(' · ')}</p>}
      </div>
    </div>
  );
});

export const Nodes = memo(function Nodes({ nodes, act }: { nodes: NodeView[]; act: Act }) {
  return (
    <div className={styles.nodes}>
      {nodes.map(({ node, isUp, roles }) => (
        <button key={node} type="button" data-away={!isUp} onClick={() => act({ kind: 'press-node', node })}>
          <span className={styles.name}>
            {isUp ? <Server size={14} /> : <ServerOff size={14} />}
            <b>Node {node}</b> <u>{isUp ? 'Kill' : 'Start'}</u>
          </span>
          {(isUp ? roles : ['is down']).map((role) => (
            <small key={role} data-leads={isUp && /^(leads|holds)/.test(role)}>
              {' '}
              {role}
            </small>
          ))}
        </button>
      ))}
    </div>
  );
});
