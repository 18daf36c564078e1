// How a picture is made to fit: first a little smaller, then in a shorter form, and never too small to read unasked.
import { type Graph, queuePlaces } from './graph.ts';
import { type Form, type Layout, layoutOf, leastWidthOf } from './layout.ts';

export interface Room {
  width: number;
  height: number;
}

export interface Framing {
  layout: Layout;
  scale: number;
}

/** Any smaller, and the messages in a queue would be less than 24 px apart, too close to press. */
export const LEAST_LEGIBLE_SCALE = 0.86;
const SCALES = [1, 0.95, 0.9, LEAST_LEGIBLE_SCALE];
const ENLARGEMENTS = [1, 1.25, 1.5, 2];
/** About what a phone shows at once. */
const SHORT_COLUMN_PX = 520;

export const heightOnScreen = ({ layout, scale }: Framing) => Math.floor(layout.height * scale);

/** The forms that a picture may take, the fullest first. In the prose, queues turn into rows sooner. */
export function formsOf(graph: Graph, small = false): [Form, ...Form[]] {
  return queuePlaces(graph).length > (small ? 4 : 5) ? ['rows'] : ['cards', 'slim', 'summaries'];
}

const framed = (graph: Graph, width: number, form: Form, scale: number): Framing => ({
  layout: layoutOf(graph, Math.max(Math.floor(width / scale), leastWidthOf(graph, form)), form),
  scale,
});

/** The fullest legible picture that fits the room, or else the one that comes nearest. */
export function bestFraming(graph: Graph, { width, height }: Room, forms = formsOf(graph)): Framing {
  let shortest: Framing | undefined;
  for (const form of forms) {
    for (const scale of SCALES) {
      if (leastWidthOf(graph, form) * scale > width) continue;
      const framing = framed(graph, width, form, scale);
      if (heightOnScreen(framing) <= height) return framing;
      if (!shortest || heightOnScreen(framing) < heightOnScreen(shortest)) shortest = framing;
    }
  }
  if (shortest) return shortest;
  const column = layoutOf(graph, width, forms[0]);
  return { layout: column.height > SHORT_COLUMN_PX ? layoutOf(graph, width, forms[1] ?? forms[0]) : column, scale: 1 };
}

/** What zooming steps through, smallest first. The first shows everything, and `best` is always among them. */
export function zoomSteps(graph: Graph, room: Room, best: Framing, forms = formsOf(graph)): Framing[] {
  const { form, stacked } = best.layout;
  const overview = stacked ? (forms[1] ?? form) : form;
  const inLanes = framed(graph, room.width, overview, best.scale);
  const whole = Math.min(room.width / leastWidthOf(graph, overview), room.height / inLanes.layout.height);
  const isWhole = heightOnScreen(best) <= room.height && !stacked;
  const fullest = stacked ? layoutOf(graph, room.width, forms[0]) : framed(graph, room.width, forms[0], 1).layout;
  const larger = ENLARGEMENTS.filter((scale) => scale > best.scale || form !== forms[0]);
  return [
    ...(isWhole ? [] : [framed(graph, room.width, overview, Math.min(whole, best.scale))]),
    best,
    ...larger.map((scale) => ({ layout: fullest, scale })),
  ];
}
