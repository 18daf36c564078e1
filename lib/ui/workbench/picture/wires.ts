import { type Graph, type Link, laneOf } from './graph.ts';
import { type Box, bottomOf, type Layout, middleOf, rightOf } from './layout.ts';

export interface Wire {
  link: Link;
  /** SVG path data, starting with its only `M`. */
  path: string;
  deadLetters: boolean;
  /** Where the label's right edge and middle go, and how wide it may be. */
  label?: { right: number; middle: number; width: number };
}

type Shape = Pick<Wire, 'path' | 'label'>;

const PORT_SPACING = 22;
const centreOf = (box: Box) => box.left + box.width / 2;

function across(from: Box, to: Box, port: number): Shape {
  const [x1, y1, x2, y2] = [rightOf(from), middleOf(from), to.left - 1, middleOf(to) + port];
  const bend = x1 + Math.min(36, (x2 - x1) * 0.4);
  return {
    path: `M${x1} ${y1}C${bend} ${y1} ${x1 + 6} ${y2} ${Math.min(x1 + 56, x2 - 8)} ${y2}H${x2}`,
    label: { right: x2 - 3, middle: y2 + (y2 > y1 + 12 && to.height > 30 ? 10 : -10), width: x2 - x1 - 2 },
  };
}

/** From a queue's left side back to an exchange, which it enters from above or below. */
function back(queue: Box, exchange: Box): Shape {
  const [x1, y1, x2] = [queue.left, bottomOf(queue) - Math.min(16, queue.height / 4), centreOf(exchange)];
  // On a short card, the label of its binding has the room above the line.
  const isShort = queue.height > 30 && queue.height <= 100;
  const label = { right: x1 - 5, middle: y1 + (isShort ? 10 : -10), width: 90 };
  if (y1 > exchange.top - 14 && y1 < bottomOf(exchange) + 14) {
    const [x, y] = [rightOf(exchange) + 1, middleOf(exchange) + 12];
    return { path: `M${x1} ${y1}C${x + 10} ${y1} ${x + 30} ${y} ${x} ${y}`, label };
  }
  const down = y1 < exchange.top ? 1 : -1;
  const y2 = down > 0 ? exchange.top - 1 : bottomOf(exchange) + 1;
  return { path: `M${x1} ${y1}H${x2 + 12}q-12 0 -12 ${12 * down}V${y2}`, label };
}

/** Out of one side of a box, along a rail at `x`, and into the same side of another. */
function around(from: Box, to: Box, x: number): Shape {
  const onLeft = x < from.left;
  const [x1, x2] = onLeft ? [from.left, to.left - 1] : [rightOf(from), rightOf(to) + 1];
  const [y1, y2] = [middleOf(from) + Math.min(7, from.height / 8), to.top + Math.min(to.height / 2, 18)];
  const [dx, dy] = [onLeft ? 6 : -6, y2 > y1 ? 6 : -6];
  return {
    path: `M${x1} ${y1}H${x + dx}Q${x} ${y1} ${x} ${y1 + dy}V${y2 - dy}Q${x} ${y2} ${x + dx} ${y2}H${x2}`,
    label: onLeft && to.height > 30 ? { right: to.left + 110, middle: to.top - 10, width: 110 } : undefined,
  };
}

function inStack(link: Link, from: Box, to: Box, layout: Layout): Shape {
  const between = [...layout.boxes.values()].some((box) => box.top > from.top && box.top < to.top);
  if (to.top > from.top && !between) {
    const label = { right: centreOf(to) - 8, middle: to.top - 16, width: 120 };
    return { path: `M${centreOf(from)} ${bottomOf(from)}V${to.top - 1}`, label };
  }
  const { broker } = layout;
  return around(from, to, laneOf(link.from) === 'queue' ? rightOf(broker) - 9 : broker.left + 7);
}

/** The line for each link whose ends are both drawn, by link id. */
export function wiresOf(graph: Graph, layout: Layout): Map<string, Wire> {
  const drawn = [...graph.links.values()].flatMap((link) => {
    const [from, to] = [layout.boxes.get(link.from), layout.boxes.get(link.to)];
    return from && to ? { link, from, to } : [];
  });
  const shapeOf = ({ link, from, to }: (typeof drawn)[number]): Shape => {
    if (layout.stacked) return inStack(link, from, to, layout);
    if (from.left === to.left) return { path: around(from, to, from.left - 20).path };
    if (from.left > to.left) return back(from, to);
    const arrivals = drawn.filter((other) => other.to === to && other.from.left < to.left);
    const rank = arrivals.filter((other) => other.from.top < from.top).length;
    const spacing = Math.min(PORT_SPACING, (to.height * 0.5) / arrivals.length);
    return across(from, to, (rank - (arrivals.length - 1) / 2) * spacing);
  };
  return new Map(
    drawn.map((ends) => {
      const deadLetters = laneOf(ends.link.from) === 'queue' && laneOf(ends.link.to) === 'exchange';
      return [ends.link.id, { link: ends.link, deadLetters, ...shapeOf(ends) }];
    }),
  );
}
