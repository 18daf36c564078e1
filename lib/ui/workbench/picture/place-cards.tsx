import { Bot, FileCode, Split } from 'lucide-react';
import { exchangeTypeAt } from '../../../grader/explain/routing.ts';
import type { ProgramRun } from '../../../grader/report.ts';
import { formatCount } from '../../../words/counted.ts';
import styles from './cards.module.css';
import { turnedAwayAt } from './graph.ts';
import { type CardProps, Tally } from './queue-card.tsx';
import { isBlocked, type Scene } from './scene.ts';

export function ExchangeCard({ place: { name }, box, scene, active }: CardProps) {
  const { replay, brokerState, eventCount } = scene;
  const builtIn = name === '' || name.startsWith('amq.');
  const exists = builtIn || brokerState.exchanges.some(({ info }) => info.name === name);
  const unroutable = turnedAwayAt(replay.graph, `exchange:${name}`, eventCount);
  const kind = name === '' ? 'exchange' : exchangeTypeAt(replay.history, name, eventCount);
  return (
    <fieldset
      aria-label={`Exchange ${name || 'default'}`}
      className={styles.exchange}
      style={box}
      data-status={exists ? 'up' : 'absent'}
      data-active={active || undefined}
    >
      <span className={styles.name} title={name || 'The default exchange, whose name is empty'}>
        {name || <em>default</em>}
      </span>
      <span className={styles.note}>
        <Split size={11} aria-hidden /> {exists ? kind.replace('x-consistent-hash', 'hash') : 'not there'}
      </span>
      {unroutable[0] && (
        <Tally tone="bad" first={unroutable[0].message} scene={scene}>
          {formatCount(unroutable.length)} unroutable
        </Tally>
      )}
    </fieldset>
  );
}

/** A long name needs the icon's room. */
const NAME_PX_A_LETTER = 6.5;

const ENDINGS: Record<ProgramRun['outcome'], string> = {
  running: 'running',
  exited: 'finished',
  threw: 'crashed',
  idle: 'stopped',
  stopped: 'stopped',
  limit: 'hit a limit',
};

function statusOf(name: string, program: ProgramRun | undefined, { brokerState, eventCount, replay }: Scene): string {
  if (isBlocked(brokerState, name)) return 'blocked';
  if (brokerState.connections.some(({ actor }) => actor === name)) return 'connected';
  if (!program) return 'not connected';
  if (eventCount >= program.ended.eventCount) return ENDINGS[program.outcome];
  const connected = [...replay.history.connections.values()].some(
    ({ actor, began }) => actor === name && began.id < eventCount,
  );
  return connected ? 'disconnected' : 'not started';
}

/** What a consumer holds against its prefetch, or else what it has been given so far. */
function workOf(name: string, { brokerState, replay, eventCount }: Scene): string {
  const connections = replay.history.connections;
  const held = brokerState.queues
    .flatMap(({ unacked }) => unacked)
    .filter(({ delivery }) => delivery && connections.get(delivery.connection)?.actor === name).length;
  const prefetch = brokerState.queues.flatMap(({ consumers }) => consumers).find(({ actor }) => actor === name)
    ?.info.prefetch;
  if (held > 0) return `holds ${formatCount(held)}${prefetch ? ` of ${prefetch}` : ''}`;
  return `received ${formatCount((replay.graph.received.get(name) ?? []).filter((id) => id < eventCount).length)}`;
}

export function ProgramCard({ place: { name, lane }, box, scene, active }: CardProps) {
  const program = scene.replay.log.programs.find((candidate) => candidate.name === name);
  const status = statusOf(name, program, scene);
  const isOneLine = box.height < 30;
  const Icon = program?.file ? FileCode : Bot;
  return (
    <fieldset
      aria-label={`${lane === 'consumer' ? 'Consumer' : 'Program'} ${name}`}
      className={styles.program}
      style={box}
      title={program?.file ?? `${name}, which the lab runs for you`}
      data-status={status}
      data-active={active || undefined}
      data-one-line={isOneLine || undefined}
    >
      <div className={styles.heading}>
        {!isOneLine && name.length * NAME_PX_A_LETTER < box.width - 42 && <Icon size={13} aria-hidden />}
        <span className={styles.name}>{name}</span>
      </div>
      <span className={styles.note}>
        <i className={styles.light} /> <span className={isOneLine ? 'visually-hidden' : undefined}>{status}</span>
      </span>
      {lane === 'consumer' && box.height > 50 && <span className={styles.note}>{workOf(name, scene)}</span>}
    </fieldset>
  );
}
