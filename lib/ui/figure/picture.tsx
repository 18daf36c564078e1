import { TriangleAlert } from 'lucide-react';
import { memo, type RefObject, useId, useLayoutEffect, useRef, useState } from 'react';
import type { Figure } from '../../figure/schema/figure.ts';
import type { Input } from '../../figure/simulation.ts';
import type { Frame, Place, Wire } from '../../figure/view/frame.ts';
import { capitalised } from '../../words/capitalised.ts';
import { ClientCard, ExchangeCard, Nodes, QueueCard } from './cards.tsx';
import { Flights } from './flights.ts';
import { type Box, centreOf, type Point, wireBetween } from './geometry.ts';
import styles from './picture.module.css';

interface Layout {
  boxes: Map<string, Box>;
  lanesTop?: number;
}

function measure(picture: HTMLElement): Layout {
  const origin = picture.getBoundingClientRect();
  const boxOf = (element: Element): Box => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return { left: left - origin.left, top: top - origin.top, right: right - origin.left, bottom: bottom - origin.top };
  };
  const cards = [...picture.querySelectorAll<HTMLElement>('[data-place]')];
  const [senders, lanes] = [...picture.querySelectorAll('[data-side]')].map(boxOf);
  return {
    boxes: new Map(
      cards.map((card) => [
        card.dataset.place ?? '',
        { ...boxOf(card), isQueue: card.dataset.place?.startsWith('queue:') },
      ]),
    ),
    lanesTop: senders && lanes && lanes.top >= senders.bottom ? lanes.top : undefined,
  };
}

/** CSS places the cards, and this follows where they are. `arrangement` changes when they come or go. */
function useLayout(picture: RefObject<HTMLElement | null>, arrangement: string): Layout {
  const [layout, setLayout] = useState<Layout>({ boxes: new Map() });
  // biome-ignore lint/correctness/useExhaustiveDependencies: new cards must be watched too
  useLayoutEffect(() => {
    const element = picture.current;
    if (!element) return;
    const observer = new ResizeObserver(() => setLayout(measure(element)));
    for (const watched of [element, ...element.querySelectorAll('[data-place]')]) observer.observe(watched);
    return () => observer.disconnect();
  }, [picture, arrangement]);
  return layout;
}

function pathIn({ boxes, lanesTop }: Layout, from: Place, to: Place): Point[] | undefined {
  const [start, end] = [boxes.get(from), boxes.get(to)];
  return start && end && wireBetween(start, end, lanesTop);
}

const Wires = memo(function Wires({ wires, layout }: { wires: Wire[]; layout: Layout }) {
  const id = useId();
  return (
    <svg className={styles.wires} aria-hidden>
      {['plain', 'lit'].map((look) => (
        <marker
          key={look}
          id={id + look}
          data-look={look}
          viewBox="0 0 8 8"
          refX="7"
          refY="4"
          markerWidth="8"
          markerHeight="8"
          markerUnits="userSpaceOnUse"
          orient="auto"
        >
          <path d="M0 0.5 8 4 0 7.5Z" />
        </marker>
      ))}
      {wires.map(({ from, to, look }) => (
        <polyline
          key={`${from} ${to}`}
          data-look={look}
          points={pathIn(layout, from, to)?.join(' ')}
          markerEnd={`url(#${id}${look === 'lit' ? look : 'plain'})`}
        />
      ))}
    </svg>
  );
});

interface PictureProps {
  figure: Figure;
  frame: Frame;
  /** Nothing flies. */
  isStill: boolean;
  act(input: Input): void;
}

export function Picture({ figure, frame, isStill, act }: PictureProps) {
  const { publishers, exchanges, lanes, wires, nodes, alarm, hops, runs } = frame;
  const picture = useRef<HTMLDivElement>(null);
  const sky = useRef<HTMLDivElement>(null);
  const played = useRef<{ flights: Flights; runs: number; hops?: Frame['hops'] }>(undefined);
  const names = lanes.map((lane) =>
    ('queue' in lane ? [lane.queue, ...lane.consumers] : [lane.exchange]).map(({ name }) => name),
  );
  const layout = useLayout(picture, names.join(';'));

  useLayoutEffect(() => {
    if (!picture.current || !sky.current || played.current?.hops === hops) return;
    const flights = played.current?.flights ?? new Flights(sky.current);
    if (played.current?.runs !== runs) flights.clear();
    played.current = { flights, runs, hops };
    if (isStill) return;
    flights.play(hops, {
      picture: picture.current,
      // A message that is handed back goes the way that it came.
      pathOf: (from, to) =>
        wires.some((wire) => wire.from === from && wire.to === to)
          ? pathIn(layout, from, to)
          : pathIn(layout, to, from)?.reverse(),
      centreOf(place) {
        const box = layout.boxes.get(place);
        return box && centreOf(box);
      },
    });
  });

  const isDown = nodes.length === 1 && !nodes[0]?.isUp;
  return (
    <div className={styles.stage} data-trouble={isDown || alarm !== undefined}>
      <p className={styles.broker}>
        RabbitMQ {frame.release}
        {(isDown || alarm) && (
          <b>
            <TriangleAlert size={12} /> {alarm ? capitalised(alarm) : 'Down'}
          </b>
        )}
      </p>
      <div
        ref={picture}
        className={styles.picture}
        data-consumers={lanes.some((lane) => 'queue' in lane && lane.consumers.length > 0)}
      >
        <Wires wires={wires} layout={layout} />
        <div className={styles.senders} data-side>
          <div className={styles.publishers}>
            {publishers.map((client) => (
              <ClientCard key={client.name} client={client} />
            ))}
          </div>
          <div className={styles.exchanges}>
            {exchanges.map((exchange) => (
              <ExchangeCard key={exchange.name} exchange={exchange} />
            ))}
          </div>
        </div>
        <div className={styles.lanes} data-side>
          {lanes.map((lane) =>
            'queue' in lane ? (
              <div key={`queue ${lane.queue.name}`} data-lane>
                <QueueCard queue={lane.queue} opened={frame.envelope?.copy} act={figure.envelopes ? act : undefined} />
                <div className={styles.consumers}>
                  {lane.consumers.map((client) => (
                    <ClientCard key={client.name} client={client} />
                  ))}
                </div>
              </div>
            ) : (
              <div key={`exchange ${lane.exchange.name}`} data-lane>
                <ExchangeCard exchange={lane.exchange} />
              </div>
            ),
          )}
        </div>
        <div ref={sky} className={styles.sky} aria-hidden />
      </div>
      {nodes.length > 1 && <Nodes nodes={nodes} act={act} />}
    </div>
  );
}
