'use client';

import { memo, useMemo } from 'react';
import { messageNumber } from '../../../grader/explain/words.ts';
import type { Replay } from '../replay.ts';
import { clockAt } from '../timeline/schedule.ts';
import { Clock } from './clock.ts';
import { type Flight, flightsAt, flightsOf, linksUsedBy } from './flights.ts';
import styles from './flow.module.css';
import { type Framing, heightOnScreen } from './framing.ts';
import { placeOf } from './graph.ts';
import type { Layout } from './layout.ts';
import { ChipFace, lookOf } from './message-chip.tsx';
import { ExchangeCard, ProgramCard } from './place-cards.tsx';
import { QueueCard, QueueRow } from './queue-card.tsx';
import { alarmOn, type Scene } from './scene.ts';
import { type Wire, wiresOf } from './wires.ts';
import { Wiring } from './wiring.tsx';

export interface FlowPictureProps {
  scene: Scene;
  /** The playhead. */
  position: number;
  /** Whether to draw messages on their way. At rest, the current event's own message makes its trip once. */
  moving: boolean;
  framing: Framing;
}

function BrokerFrame({ layout, scene }: { layout: Layout; scene: Scene }) {
  const { nodes } = scene.brokerState;
  const down = nodes.filter(({ status }) => status !== 'running');
  const health = down.length === 0 ? 'up' : down.length === nodes.length ? 'down' : 'partly';
  const words = {
    up: nodes.length > 1 ? `${nodes.length} nodes running` : 'running',
    partly: `node ${down.map(({ node }) => node).join(' and ')} down`,
    down: down.every(({ status }) => status === 'killed') ? 'crashed' : 'stopped',
  };
  const alarm = alarmOn(scene.brokerState);
  return (
    <div className={styles.broker} style={layout.broker} data-health={health} data-alarm={alarm || undefined}>
      <b>RabbitMQ {scene.replay.history.release}</b>
      <span>{[health !== 'up' || !alarm ? words[health] : '', alarm].filter(Boolean).join(', ')}</span>
      {!scene.replay.history.queues.size && <p>No queues</p>}
    </div>
  );
}

function deepestOf({ history }: Replay): number {
  const depths = new Map<number, number>();
  let deepest = 1;
  for (const event of history.events) {
    const copy = (event.type === 'enqueued' || event.type === 'removed') && history.copies.get(event.copy);
    if (!copy) continue;
    const depth = (depths.get(copy.began.queue) ?? 0) + (event.type === 'enqueued' ? 1 : -1);
    depths.set(copy.began.queue, depth);
    deepest = Math.max(deepest, depth);
  }
  return deepest;
}

const Places = memo(function Places(props: {
  layout: Layout;
  wires: Map<string, Wire>;
  scene: Scene;
  resting: boolean;
}) {
  const { layout, wires, scene, resting } = props;
  const { replay } = scene;
  const event = resting ? replay.history.events[scene.eventCount - 1] : undefined;
  const activePlace = event && placeOf(replay.history, event);
  const inRows = layout.form === 'rows' || layout.form === 'summaries';
  const deepest = useMemo(() => (inRows ? deepestOf(replay) : 1), [replay, inRows]);
  return (
    <>
      <BrokerFrame layout={layout} scene={scene} />
      <Wiring wires={wires} layout={layout} scene={scene} active={event ? linksUsedBy(replay.history, event) : []} />
      {[...layout.boxes].map(([id, box]) => {
        const place = replay.graph.places.get(id);
        if (!place) return null;
        const card = { place, box, scene, active: id === activePlace };
        if (place.lane === 'exchange') return <ExchangeCard key={id} {...card} />;
        if (place.lane !== 'queue') return <ProgramCard key={id} {...card} />;
        return inRows ? <QueueRow key={id} {...card} deepest={deepest} /> : <QueueCard key={id} {...card} />;
      })}
    </>
  );
});

/** With no `progress`, the trip is a CSS animation. */
function Traveller({ flight: { message, motion, path }, progress }: { flight: Flight; progress?: number }) {
  const eased = progress === undefined || motion === 'fall' ? progress : progress * progress * (3 - 2 * progress);
  const placed = eased !== undefined && {
    offsetDistance: `${100 * (motion === 'backward' ? 1 - eased : eased)}%`,
    opacity: motion === 'fall' ? 1 - eased ** 2 : 1,
  };
  return (
    <span
      className={styles.traveller}
      data-motion={motion}
      data-once={!placed || undefined}
      style={{ offsetPath: `path('${path}')`, ...placed }}
    >
      <ChipFace look={lookOf(message)} number={messageNumber(message)} />
    </span>
  );
}

/** Programs, exchanges, queues and consumers, with messages moving between them. */
export function FlowPicture({ scene, position, moving, framing }: FlowPictureProps) {
  const { replay, eventCount } = scene;
  const { layout, scale } = framing;
  const { wires, flights } = useMemo(() => {
    const wires = wiresOf(replay.graph, layout);
    return { wires, flights: flightsOf(replay, layout, wires) };
  }, [replay, layout]);
  const resting = !moving && position < replay.schedule.length;
  const travelling = moving ? flightsAt(flights, replay.schedule.positions, position) : [];
  const once = resting ? flights.filter((flight) => flight.event === eventCount - 1) : [];

  return (
    <div className={styles.flow} style={{ width: Math.floor(layout.width * scale), height: heightOnScreen(framing) }}>
      <div
        className={styles.canvas}
        data-form={layout.form}
        style={{ width: layout.width, height: layout.height, scale }}
      >
        <Clock value={clockAt(replay.schedule, position)}>
          <Places layout={layout} wires={wires} scene={scene} resting={resting} />
        </Clock>
        {travelling.map((flight) => (
          <Traveller key={flight.key} flight={flight} progress={(position - flight.from) / (flight.to - flight.from)} />
        ))}
        {once.map((flight) => (
          <Traveller key={flight.key} flight={flight} />
        ))}
      </div>
    </div>
  );
}
