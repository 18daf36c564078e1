// Publishers, exchanges, queues and consumers each have a lane, so that every picture in a course reads the same way.

import { factsOf } from '../../../grader/explain/queue-facts.ts';
import { append, type Graph, LANES, type Lane, type Place, type PlaceId, settingsOver } from './graph.ts';

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** A queue is a full card, a shorter card, or a summary of two lines or one. Programs grow shorter with it. */
export type Form = 'cards' | 'slim' | 'summaries' | 'rows';

export interface Layout {
  width: number;
  height: number;
  /** Too narrow for lanes, so everything stands in one column. */
  stacked: boolean;
  form: Form;
  boxes: Map<PlaceId, Box>;
  /** Encloses the exchanges and queues. */
  broker: Box;
  /** How many places there was no room for. */
  leftOut: number;
}

const MOST_IN_LANE: Record<Lane, number> = { publisher: 12, exchange: 16, queue: 40, consumer: 24 };
/** The least and greatest width of each lane, and of the gap before it. */
const LANE_WIDTHS: Record<Lane, [number, number]> = {
  publisher: [100, 136],
  exchange: [96, 136],
  queue: [208, 320],
  consumer: [100, 136],
};
const GAP_WIDTHS: Record<Lane, [number, number]> = {
  publisher: [0, 0],
  exchange: [34, 72],
  queue: [56, 116],
  consumer: [34, 72],
};
/** The shorter forms may be narrower too: the least width of each gap and its lane. */
const SQUEEZED: Record<Lane, [number, number]> = {
  publisher: [0, 92],
  exchange: [26, 84],
  queue: [40, 208],
  consumer: [26, 92],
};
const QUEUE_GAPS: Record<Form, number> = { cards: 16, slim: 6, summaries: 6, rows: 2 };
const MARGIN = 12;
const BROKER_PADDING = 12;
const BROKER_HEADING = 32;
const STACK_GUTTER = 34;
const FACT_LINE_HEIGHT = 21;
const NOTHING: Box = { left: 0, top: 0, width: 0, height: 0 };

export const bottomOf = (box: Box) => box.top + box.height;
export const rightOf = (box: Box) => box.left + box.width;
export const middleOf = (box: Box) => box.top + box.height / 2;

/** Text is not measured, so this errs on the wide side. */
function linesOf(facts: string[], width: number): number {
  let lines = 1;
  let used = 0;
  for (const factWidth of facts.map((fact) => fact.length * 6.1 + 16)) {
    if (used > 0 && used + factWidth > width) [lines, used] = [lines + 1, 0];
    used += factWidth;
  }
  return lines;
}

export const hasCountdowns = ({ queues }: Place) =>
  queues.some((queue) => queue.copies.some((copy) => copy.began.expiresAt !== null));

function heightOf(place: Place, width: number, form: Form): number {
  if (place.lane === 'exchange') return 50;
  if (place.lane === 'publisher') return { cards: 50, slim: 38, summaries: 24, rows: 38 }[form];
  if (place.lane === 'consumer') return { cards: 66, slim: 54, summaries: 38, rows: 38 }[form];
  if (form === 'summaries') return 46;
  if (form === 'rows') return 26;
  const countdowns = hasCountdowns(place) ? 14 : 0;
  if (form === 'slim') return 86 + countdowns;
  const factLines = place.queues.flatMap((queue) =>
    settingsOver(queue).map((settings) => linesOf(factsOf(queue.info, settings), width - 20)),
  );
  return 104 + Math.max(1, ...factLines) * FACT_LINE_HEIGHT + countdowns;
}

const isProgramLane = (lane: Lane) => lane === 'publisher' || lane === 'consumer';

/**
 * Depth first from the publishers, which keeps each queue near its exchange and above its dead letters.
 * Programs are in the order that they started.
 */
function readingOrder({ places, links, starts }: Graph): Place[] {
  const onward = new Map<PlaceId, PlaceId[]>();
  for (const { from, to } of links.values()) append(onward, from, to);
  const seen = new Set<PlaceId>();
  const pending = LANES.flatMap((lane) => [...places.values()].filter((place) => place.lane === lane))
    .map((place) => place.id)
    .reverse();
  for (let id = pending.pop(); id; id = pending.pop()) {
    if (seen.has(id)) continue;
    seen.add(id);
    pending.push(...(onward.get(id) ?? []).toReversed());
  }
  const ranks = new Map(starts.map((name, index) => [name, index]));
  const rankOf = ({ lane, name }: Place) => (isProgramLane(lane) ? (ranks.get(name) ?? starts.length) : -1);
  return [...seen].flatMap((id) => places.get(id) ?? []).sort((a, b) => rankOf(a) - rankOf(b));
}

/** Puts boxes, in order, as near as it can to the middles that they want: a crowd is centred on its average. */
function settle(wishes: { box: Box; middle: number }[], gap: number): void {
  const crowds: { boxes: Box[]; height: number; top: number }[] = [];
  for (const { box, middle } of wishes) {
    let crowd = { boxes: [box], height: box.height + gap, top: middle - box.height / 2 };
    for (let above = crowds.at(-1); above && above.top + above.height > crowd.top; above = crowds.at(-1)) {
      const boxes = [...above.boxes, ...crowd.boxes];
      const top = (above.top * above.boxes.length + (crowd.top - above.height) * crowd.boxes.length) / boxes.length;
      crowd = { boxes, top, height: above.height + crowd.height };
      crowds.pop();
    }
    crowds.push(crowd);
  }
  for (const crowd of crowds) stack(crowd.boxes, crowd.top, gap);
}

/** Returns where the next box would go. */
function stack(boxes: Box[], top: number, gap: number): number {
  let next = top;
  for (const box of boxes) {
    box.top = Math.round(next);
    next += box.height + gap;
  }
  return next;
}

type Columns = Map<Lane, { left: number; width: number }>;

/** The lanes in use, the range of widths of each gap and lane in turn, and the width that the edges take. */
function spansOf({ places }: Graph, form: Form) {
  const lanes = LANES.filter((lane) => lane === 'queue' || [...places.values()].some((place) => place.lane === lane));
  const ranges = lanes.flatMap((lane, index): [number, number][] => {
    const [gap, own] = form === 'cards' ? [GAP_WIDTHS[lane][0], LANE_WIDTHS[lane][0]] : SQUEEZED[lane];
    return [index > 0 ? [gap, GAP_WIDTHS[lane][1]] : [0, 0], [own, LANE_WIDTHS[lane][1]]];
  });
  const total = (end: 0 | 1) => ranges.reduce((sum, range) => sum + range[end], 0);
  const brokerEdges = Number(lanes[0] !== 'publisher') + Number(lanes.at(-1) !== 'consumer');
  return { lanes, ranges, total, edges: 2 * MARGIN + brokerEdges * BROKER_PADDING };
}

/** The least width at which the lanes stand side by side. */
export function leastWidthOf(graph: Graph, form: Form): number {
  const { total, edges } = spansOf(graph, form);
  return total(0) + edges;
}

/** Shares out the width between the lanes, or gives nothing if they do not fit. */
function columnsFor(graph: Graph, width: number, form: Form): Columns | undefined {
  const { lanes, ranges, total, edges } = spansOf(graph, form);
  const room = width - edges;
  if (room < total(0)) return undefined;
  const stretch = Math.min(1, (room - total(0)) / (total(1) - total(0)));
  const sizes = ranges.map(([least, most]) => Math.floor(least + (most - least) * stretch));
  let left = MARGIN + (lanes[0] === 'publisher' ? 0 : BROKER_PADDING) + Math.floor(Math.max(0, room - total(1)) / 2);
  return new Map(
    lanes.map((lane, index) => {
      const [gap = 0, laneWidth = 0] = sizes.slice(index * 2);
      left += gap + laneWidth;
      return [lane, { left: left - laneWidth, width: laneWidth }];
    }),
  );
}

function stackedColumn(lane: Lane, width: number) {
  const laneWidth = Math.min(lane === 'queue' ? 340 : 170, width - 2 * STACK_GUTTER);
  return { left: Math.floor((width - laneWidth) / 2), width: laneWidth };
}

type BoxesOf = (lane: Lane) => [PlaceId, Box][];

function arrangeInLanes(graph: Graph, boxesOf: BoxesOf, form: Form): void {
  const placed = new Map(boxesOf('queue'));
  const queuesBottom = stack([...placed.values()], 0, QUEUE_GAPS[form]);
  const links = [...graph.links.values()];
  for (const lane of ['exchange', 'publisher', 'consumer'] as const) {
    const wishes = boxesOf(lane).map(([id, box]) => {
      const after = links.flatMap((link) => (link.from === id && placed.get(link.to)) || []);
      const before = links.flatMap((link) => (link.to === id && placed.get(link.from)) || []);
      const middles = (after.length > 0 ? after : lane === 'consumer' ? before : []).map(middleOf);
      if (middles.length > 0) return { box, middle: (Math.min(...middles) + Math.max(...middles)) / 2 };
      // An exchange that only takes dead letters goes below its queue, and anything unconnected level with the first.
      return { box, middle: before[0] ? bottomOf(before[0]) + 30 : Math.min(queuesBottom / 2, 60) };
    });
    // Consumers stay beside their queues, so that their wires do not cross.
    if (lane !== 'publisher') wishes.sort((a, b) => a.middle - b.middle);
    settle(wishes, lane === 'exchange' ? 26 : form === 'cards' ? 10 : 5);
    for (const [id, box] of boxesOf(lane)) placed.set(id, box);
  }
}

function arrangeInStack(order: Place[], boxes: Map<PlaceId, Box>, form: Form): void {
  const inLanes = (...lanes: Lane[]) => order.filter((place) => lanes.includes(place.lane));
  let top = 0;
  let previous: Place | undefined;
  for (const place of [...inLanes('publisher'), ...inLanes('exchange', 'queue'), ...inLanes('consumer')]) {
    const box = boxes.get(place.id);
    if (!box) continue;
    const sameLane = previous?.lane === place.lane;
    if (sameLane) top += place.lane !== 'queue' ? 10 : form === 'rows' ? 4 : 24;
    else top += previous?.lane === 'publisher' ? 22 + BROKER_HEADING : 36;
    top = stack([box], top, 0);
    previous = place;
  }
}

function enclose(boxes: Box[]): Box {
  const [left, top] = [Math.min(...boxes.map((box) => box.left)), Math.min(...boxes.map((box) => box.top))];
  return { left, top, width: Math.max(...boxes.map(rightOf)) - left, height: Math.max(...boxes.map(bottomOf)) - top };
}

/** Below `leastWidthOf`, everything stands in one column. */
export function layoutOf(graph: Graph, width: number, form: Form = 'cards'): Layout {
  const everything = readingOrder(graph);
  const drawn = new Set(
    LANES.flatMap((lane) => everything.filter((place) => place.lane === lane).slice(0, MOST_IN_LANE[lane])),
  );
  const order = everything.filter((place) => drawn.has(place));
  const columns = columnsFor(graph, width, form);
  const columnOf = (lane: Lane) => columns?.get(lane) ?? stackedColumn(lane, width);
  const boxes = new Map<PlaceId, Box>();
  for (const place of order) {
    const column = columnOf(place.lane);
    boxes.set(place.id, { ...column, top: 0, height: heightOf(place, column.width, form) });
  }
  const boxesOf: BoxesOf = (lane) => [...boxes].filter(([id]) => graph.places.get(id)?.lane === lane);
  if (columns) arrangeInLanes(graph, boxesOf, form);
  else arrangeInStack(order, boxes, form);

  const inside = [...boxesOf('exchange'), ...boxesOf('queue')].map(([, box]) => box);
  // With no queue, its lane stays open, so that the broker is seen to be empty.
  const vacancy = {
    ...columnOf('queue'),
    top: inside[0]?.top ?? (columns ? 0 : bottomOf(enclose([...boxes.values(), NOTHING])) + 54),
    height: 50,
  };
  const content = enclose(boxesOf('queue').length > 0 ? inside : [...inside, vacancy]);
  const sides = columns ? BROKER_PADDING : STACK_GUTTER - 6;
  const broker = {
    left: content.left - sides,
    top: content.top - BROKER_HEADING,
    width: content.width + 2 * sides,
    height: content.height + BROKER_HEADING + BROKER_PADDING + 2,
  };
  const whole = enclose([broker, ...boxes.values()]);
  for (const box of [broker, ...boxes.values()]) box.top += MARGIN - whole.top;
  const leftOut = everything.length - order.length;
  return { width, height: whole.height + 2 * MARGIN, stacked: !columns, form, boxes, broker, leftOut };
}
