import { TriangleAlert } from 'lucide-react';
import { type KeyboardEvent, useEffect, useId, useMemo, useRef, useState } from 'react';
import { factsOf } from '../../../grader/explain/queue-facts.ts';
import type { Place } from '../../../topology/outline.ts';
import { useWidth } from '../../kit/use-width.ts';
import { type Graph, keyOf } from './graph.ts';
import { type Cell, layOut, type Measures, pathOf, runsOf } from './layout.ts';
import styles from './map.module.css';

/** Enough for the tallest window. Only these are in the page, however many there are. */
const ROWS_DRAWN = 44;
const ROWS_ABOVE = 8;
const WIRE_KINDS = ['binding', 'dead-letter', 'alternate'];

interface MapProps {
  graph: Graph;
  shown: ReadonlySet<number>;
  /** The focus, or what a search found. */
  marked: ReadonlySet<number>;
  /** The keys of the queues that can lose a message. */
  losing: ReadonlySet<string>;
  onFocus(place: Place): void;
}

export const nameOf = ({ name }: Pick<Place, 'name'>) => name || '(default)';

export const factsAbout = (place: Place) => [
  place.type,
  ...(place.isAbsent ? [] : factsOf(place, place.settings).filter((fact) => fact !== 'durable')),
];

function measuresFor(room: number, columns: number): Measures {
  const margin = 26;
  const pitch = Math.round(Math.min(380, Math.max(204, (room - 2 * margin) / (columns - 0.34))));
  return { margin, pitch, width: Math.round(pitch * 0.66), rowHeight: 58, height: 44 };
}

/** The arrow keys move between the places, which are one stop for Tab. */
export function TopologyMap({ graph, shown, marked, losing, onFocus }: MapProps) {
  const layout = useMemo(() => layOut(graph, shown), [graph, shown]);
  const [measure, room] = useWidth();
  const scroller = useRef<HTMLDivElement>(null);
  const arrows = useId();
  const [topRow, setTopRow] = useState(0);
  const [chosen, setChosen] = useState<number>();
  const [lit, setLit] = useState<number>();
  const measures = measuresFor(room, layout.columns);
  const { margin, pitch, width, rowHeight, height } = measures;
  const [firstMarked] = marked;
  const markedCell = layout.cells.get(firstMarked ?? -1);
  const current = layout.cells.get(chosen ?? -1) ?? markedCell ?? layout.rows[0]?.[0];

  const markedLeft = margin + (markedCell?.column ?? 0) * pitch + width / 2 - room / 2;
  const markedTop = ((markedCell?.row ?? 0) - 2) * rowHeight;
  // biome-ignore lint/correctness/useExhaustiveDependencies: only for another choice of places, and not for a resize
  useEffect(() => void scroller.current?.scrollTo({ top: markedTop, left: markedLeft }), [shown]);

  const firstRow = Math.max(0, Math.min(topRow - ROWS_ABOVE, layout.rows.length - ROWS_DRAWN));
  const inView = useMemo(() => layout.rows.slice(firstRow, firstRow + ROWS_DRAWN).flat(), [layout, firstRow]);
  const runs = useMemo(() => runsOf(graph, layout, inView), [graph, layout, inView]);
  const drawn = current && !inView.includes(current) ? [...inView, current] : inView;
  const labels = new Map<Cell, string[]>();
  for (const { to, labels: own } of runs) labels.set(to, [...new Set([...(labels.get(to) ?? []), ...own])]);

  function move(event: KeyboardEvent, { row, column }: Cell) {
    const { rows } = layout;
    const jumps: Record<string, number | undefined> = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -10,
      PageDown: 10,
      Home: -row,
      End: rows.length,
    };
    const [down, right] = [jumps[event.key], { ArrowLeft: -1, ArrowRight: 1 }[event.key]];
    if (down === undefined && right === undefined) return;
    event.preventDefault();
    const wanted = column + (right ?? 0);
    const distance = (cell: Cell) => Math.abs(cell.column - wanted);
    // To the left of a later child is its parent, some rows up.
    const line =
      right === -1
        ? rows.findLast((cells, at) => at <= row && cells.some((cell) => cell.column === wanted))
        : rows[Math.max(0, Math.min(rows.length - 1, row + (down ?? 0)))];
    const [next] = line?.toSorted((a, b) => distance(a) - distance(b)) ?? [];
    if (!next) return;
    setChosen(next.id);
    requestAnimationFrame(() => scroller.current?.querySelector<HTMLElement>('button[tabindex="0"]')?.focus());
  }

  const size = {
    width: 2 * margin + (layout.columns - 1) * pitch + width,
    height: 2 * margin + (layout.rows.length - 1) * rowHeight + height,
  };
  // The drawing of the wires is only as tall as the rows in view, since a browser limits its size.
  const band = {
    top: firstRow * rowHeight,
    height: Math.min(size.height - firstRow * rowHeight, ROWS_DRAWN * rowHeight + 2 * margin),
  };
  return (
    <div ref={measure} className={styles.frame}>
      {/* biome-ignore lint/a11y/useSemanticElements: a fieldset is for form controls */}
      <div
        ref={scroller}
        role="group"
        aria-label="Exchanges and queues. The arrow keys move between them."
        className={styles.scroller}
        onScroll={({ currentTarget }) => setTopRow(Math.floor(currentTarget.scrollTop / rowHeight))}
      >
        <div className={styles.sheet} style={size}>
          <svg
            aria-hidden
            width={size.width}
            height={band.height}
            viewBox={`0 ${band.top} ${size.width} ${band.height}`}
            style={{ top: band.top }}
          >
            {WIRE_KINDS.map((kind) => (
              <marker
                key={kind}
                id={arrows + kind}
                data-kind={kind}
                refX="7"
                refY="4"
                markerWidth="8"
                markerHeight="8"
                markerUnits="userSpaceOnUse"
                orient="auto"
              >
                <path d="M0 0.5L7 4L0 7.5Z" />
              </marker>
            ))}
            {runs.map((run) => (
              <path
                key={`${run.kind} ${run.from.id} ${run.to.id}`}
                d={pathOf(run, measures)}
                data-kind={run.kind}
                data-lit={run.from.id === lit || run.to.id === lit || undefined}
                markerEnd={`url(#${arrows}${run.kind})`}
              />
            ))}
          </svg>
          {drawn.map((cell) => {
            const place = graph.place(cell.id);
            const [keys = [], canLose] = [labels.get(cell), losing.has(keyOf(place))];
            const facts = factsAbout(place).join(' · ');
            return (
              <button
                key={keyOf(place)}
                type="button"
                tabIndex={cell === current ? 0 : -1}
                title={`${nameOf(place)}\n${facts}${keys.length > 0 ? `\nKeys: ${keys.join(', ')}` : ''}`}
                className={styles.place}
                style={{ left: margin + cell.column * pitch, top: margin + cell.row * rowHeight, width, height }}
                data-kind={place.kind}
                data-absent={place.isAbsent || undefined}
                data-marked={marked.has(cell.id) || undefined}
                data-loses={canLose || undefined}
                onClick={() => onFocus(place)}
                onKeyDown={(event) => move(event, cell)}
                onFocus={() => {
                  setChosen(cell.id);
                  setLit(cell.id);
                }}
                onBlur={() => setLit(undefined)}
                onPointerEnter={() => setLit(cell.id)}
                onPointerLeave={() => setLit(undefined)}
              >
                <span className="visually-hidden">{place.kind} </span>
                <b>{nameOf(place)}</b> <small>{facts}</small>
                {canLose && <TriangleAlert size={14} role="img" aria-label="can lose a message" />}
                {keys.length > 0 && cell.column > 0 && (
                  <i aria-hidden style={{ maxWidth: pitch - width - 26 }}>
                    {keys.length > 1 ? `${keys.length} keys` : keys[0]}
                  </i>
                )}
              </button>
            );
          })}
        </div>
      </div>
    </div>
  );
}

export function MapLegend() {
  return (
    <p className={styles.legend}>
      <span data-kind="exchange">Exchange</span>
      <span data-kind="queue">Queue</span>
      <span data-kind="loses">Can lose</span>
      <span data-kind="binding">Binding</span>
      <span data-kind="dead-letter">Dead letters</span>
      <span data-kind="alternate">Alternate</span>
    </p>
  );
}
