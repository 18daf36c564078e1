import type { ReactNode } from 'react';
import type { QueueDeletionReason } from '../../../broker/events.ts';
import { FATE_TONES } from '../../../grader/explain/endings.ts';
import type { Tone } from '../../../grader/explain/explanation.ts';
import { departuresFrom, factsOf } from '../../../grader/explain/queue-facts.ts';
import { delayedIn, type QueueState } from '../../../grader/history/broker-state.ts';
import type { MessageRecord } from '../../../grader/history/records.ts';
import { formatCount } from '../../../words/counted.ts';
import styles from './cards.module.css';
import { type Place, turnedAwayAt } from './graph.ts';
import { type Box, hasCountdowns } from './layout.ts';
import type { Scene } from './scene.ts';
import { Tray } from './tray.tsx';

export interface CardProps {
  place: Place;
  box: Box;
  scene: Scene;
  /** The current event concerns this place. */
  active: boolean;
}

const DELETIONS: Record<QueueDeletionReason, string> = {
  requested: 'Deleted',
  'last-consumer-left': 'Deleted: its last consumer left',
  'owner-disconnected': 'Deleted: its owner left',
  unused: 'Deleted: unused for too long',
  'not-durable': 'Gone: it was not durable',
  'disk-lost': 'Gone: its disk was lost',
};

/** A count of messages that met one fate, which opens the story of the first. */
export function Tally(props: { tone: Tone; first: MessageRecord; scene: Scene; children: ReactNode }) {
  return (
    <button
      type="button"
      className={styles.tally}
      data-tone={props.tone}
      title="Why?"
      onClick={() => props.scene.onSelect(props.first)}
    >
      <span>{props.children}</span>
    </button>
  );
}

/** Acknowledged messages are counted at their consumers. */
function Departures({ place, scene }: Pick<CardProps, 'place' | 'scene'>) {
  const refused = turnedAwayAt(scene.replay.graph, place.id, scene.eventCount);
  const tallies = departuresFrom(place.queues, scene.eventCount)
    .filter(({ fate }) => fate !== 'acked')
    .map(({ fate, count, first }) => ({ word: String(fate), tone: FATE_TONES[fate], count, first: first.message }));
  if (refused[0]) tallies.push({ word: 'refused', tone: 'bad', count: refused.length, first: refused[0].message });
  return tallies.map(({ word, tone, count, first }) => (
    <Tally key={word} tone={tone} first={first} scene={scene}>
      {formatCount(count)} {word}
    </Tally>
  ));
}

export function isDown({ info }: QueueState, { brokerState }: Scene): boolean {
  const running = brokerState.nodes.filter(({ status }) => status === 'running').map(({ node }) => node);
  return !info.placement.available || !info.placement.members.some((member) => running.includes(member));
}

function stateOf({ place, scene }: CardProps) {
  const queue = scene.brokerState.queues.find(({ info }) => info.name === place.name);
  const deletion = place.queues.findLast(({ ended }) => ended && ended.id < scene.eventCount)?.ended;
  const status = queue ? (isDown(queue, scene) ? 'down' : 'up') : 'absent';
  return { queue, status, absence: deletion ? DELETIONS[deletion.reason] : 'Not declared yet' };
}

export function TypeBadge({ type }: { type: string }) {
  return (
    <span className={styles.type} data-type={type}>
      {type}
    </span>
  );
}

function Counts({ queue }: { queue: QueueState }) {
  const { info, ready, unacked } = queue;
  const delayed = delayedIn(queue);
  return (
    <span className={styles.counts}>
      <b>{formatCount(ready.length - delayed)}</b> {info.type === 'stream' ? 'kept' : 'ready'}
      {delayed > 0 && (
        <>
          {' · '}
          <b>{formatCount(delayed)}</b> delayed
        </>
      )}
      {unacked.length > 0 && (
        <>
          {' · '}
          <b>{formatCount(unacked.length)}</b> unacked
        </>
      )}
    </span>
  );
}

export function QueueCard(props: CardProps) {
  const { place, box, scene, active } = props;
  const { queue, status, absence } = stateOf(props);
  const facts = queue ? factsOf(queue.info, queue.info.settings) : [];
  return (
    <fieldset
      aria-label={`Queue ${place.name}`}
      className={styles.queue}
      style={box}
      data-status={status}
      data-active={active || undefined}
      data-countdowns={hasCountdowns(place) || undefined}
    >
      <div className={styles.heading}>
        <span className={styles.name} title={place.name}>
          {place.name}
        </span>
        {status === 'down' && <TypeBadge type="down" />}
        {queue && <TypeBadge type={queue.info.type} />}
      </div>
      {queue && (
        <div className={styles.facts} title={facts.join(', ')}>
          {facts.map((fact) => (
            <span key={fact}>{fact}</span>
          ))}
        </div>
      )}
      {queue ? (
        <Tray queue={queue} width={box.width - 28} scene={scene} />
      ) : (
        <p className={styles.absence}>{absence}</p>
      )}
      <div className={styles.footer}>
        {queue && <Counts queue={queue} />}
        <div className={styles.tallies}>
          <Departures place={place} scene={scene} />
        </div>
      </div>
    </fieldset>
  );
}

/** A queue with little room: a summary, with a bar for its depth against the deepest that any queue gets. */
export function QueueRow(props: CardProps & { deepest: number }) {
  const { place, box, scene, active, deepest } = props;
  const { queue, status, absence } = stateOf(props);
  const head = queue?.ready[0] ?? queue?.unacked[0];
  const facts = queue && [queue.info.type, ...factsOf(queue.info, queue.info.settings)].join(', ');
  const depth = queue ? (queue.ready.length + queue.unacked.length) / deepest : 0;
  return (
    <fieldset
      aria-label={`Queue ${place.name}`}
      className={styles.row}
      style={box}
      title={`${place.name}: ${facts ?? absence}`}
      data-status={status}
      data-active={active || undefined}
    >
      <i className={styles.depth} style={{ scale: `${depth} 1` }} />
      <div className={styles.heading}>
        <span className={styles.name}>{place.name}</span>
        {queue && queue.info.type !== 'classic' && <TypeBadge type={queue.info.type} />}
        {status === 'down' && <TypeBadge type="down" />}
      </div>
      <div className={styles.tallies}>
        <Departures place={place} scene={scene} />
      </div>
      {queue && head ? (
        <button type="button" className={styles.head} onClick={() => scene.onSelect(head.copy.message)}>
          <Counts queue={queue} />
        </button>
      ) : (
        queue && <Counts queue={queue} />
      )}
    </fieldset>
  );
}
