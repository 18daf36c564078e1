// Lays places out as trees that grow to the right, in time that grows only with their number.
import type { Wire } from '../../../topology/outline.ts';
import type { Graph } from './graph.ts';

const MOST_COLUMNS = 8;

export interface Cell {
  id: number;
  column: number;
  row: number;
}

export interface Layout {
  cells: Map<number, Cell>;
  /** From left to right in each. */
  rows: Cell[][];
  columns: number;
}

export function layOut(graph: Graph, shown: ReadonlySet<number>): Layout {
  const onward = (id: number) => graph.outbound(id).filter(({ to }) => shown.has(to) && to !== id);
  const isFed = (id: number) => graph.inbound(id).some(({ from }) => shown.has(from) && from !== id);
  const children = new Map<number, number[]>();
  const roots: number[] = [];

  /** Breadth first, so that each place is as far to the left as it can be. */
  function grow(starts: number[]): void {
    const open = starts.map((id) => ({ id, depth: 1 }));
    for (const id of starts) children.set(id, []);
    for (const id of starts) roots.push(id);
    for (const { id, depth } of open) {
      for (const { to } of depth < MOST_COLUMNS ? onward(id) : []) {
        if (children.has(to)) continue;
        children.set(to, []).get(id)?.push(to);
        open.push({ id: to, depth: depth + 1 });
      }
    }
  }

  const ids = [...shown].sort((a, b) => a - b);
  const fanOut = (id: number) => graph.outbound(id).length + (graph.place(id).kind === 'exchange' ? 1 : 0);
  grow(ids.filter((id) => !isFed(id)));
  // What is left lies on circles, such as retries make. Each starts at its busiest exchange.
  for (const id of ids.toSorted((a, b) => fanOut(b) - fanOut(a))) if (!children.has(id)) grow([id]);

  const layout: Layout = { cells: new Map(), rows: [], columns: 1 };
  function put(id: number, column: number, isFirstChild: boolean): void {
    if (!isFirstChild) layout.rows.push([]);
    const cell = { id, column, row: layout.rows.length - 1 };
    layout.cells.set(id, cell);
    layout.rows.at(-1)?.push(cell);
    layout.columns = Math.max(layout.columns, column + 1);
    for (const [index, child] of (children.get(id) ?? []).entries()) put(child, column + 1, index === 0);
  }
  const isAlone = (id: number) => Number(children.get(id)?.length === 0);
  for (const id of roots.sort((a, b) => isAlone(a) - isAlone(b))) put(id, 0, false);
  return layout;
}

export interface Run {
  kind: Wire['kind'];
  from: Cell;
  to: Cell;
  labels: string[];
}

/** The wires of the cells in view, one for each pair. Of many that leave the view side by side, one stands for all. */
export function runsOf(graph: Graph, { cells }: Layout, inView: Cell[]): Run[] {
  const ids = new Set(inView.map(({ id }) => id));
  const runs = new Map<string, Run>();
  for (const { id, row } of inView) {
    for (const { kind, label, ...ends } of [
      ...graph.outbound(id),
      ...graph.inbound(id).filter(({ from }) => !ids.has(from)),
    ]) {
      const [from, to] = [cells.get(ends.from), cells.get(ends.to)];
      if (!from || !to) continue;
      const other = from.id === id ? to : from;
      const key = `${kind} ${from.id === id} ${id} ${ids.has(other.id) ? other.id : `${other.row > row} ${other.column}`}`;
      const run = runs.get(key) ?? { kind, from, to, labels: [] };
      if (label && ids.has(to.id)) run.labels.push(label);
      runs.set(key, run);
    }
  }
  return [...runs.values()];
}

export interface Measures {
  pitch: number;
  width: number;
  rowHeight: number;
  height: number;
  margin: number;
}

const RADIUS = 8;

/** Along the gaps between the places, with rounded corners. */
export function pathOf({ kind, from, to }: Run, { pitch, width, rowHeight, height, margin }: Measures): string {
  const middle = ({ row }: Cell) => margin + row * rowHeight + height / 2;
  const [x1, y1] = [margin + from.column * pitch + width, middle(from)];
  const [x2, y2] = [margin + to.column * pitch - 1, middle(to)];
  // An exchange's bindings share a trunk beside it, and the dead letters for one exchange share a trunk before it.
  const out = x1 + (kind === 'dead-letter' ? 8 : 14 + (from.id % 2) * 6);
  const into = x2 - 14 - (to.id % 2) * 5;
  const lane = y1 + (rowHeight / 2) * (y2 < y1 ? -1 : 1);
  const trunk = kind === 'dead-letter' ? into : out;
  const points: [number, number][] =
    to.column === from.column + 1
      ? [
          [x1, y1],
          [trunk, y1],
          [trunk, y2],
          [x2, y2],
        ]
      : [
          [x1, y1],
          [out, y1],
          [out, lane],
          [into, lane],
          [into, y2],
          [x2, y2],
        ];
  const towards = ([x, y]: [number, number], [toX, toY]: [number, number]) => {
    const step = Math.min(RADIUS, Math.hypot(toX - x, toY - y) / 2);
    return `${x + Math.sign(toX - x) * step} ${y + Math.sign(toY - y) * step}`;
  };
  const parts = points.map((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before || !after) return `${before ? 'L' : 'M'}${point.join(' ')}`;
    return `L${towards(point, before)}Q${point.join(' ')} ${towards(point, after)}`;
  });
  return parts.join('');
}
