import { useMemo, useState } from 'react';
import { bestFraming, type Framing, formsOf, heightOnScreen, type Room, zoomSteps } from '../picture/framing.ts';
import type { Graph } from '../picture/graph.ts';

/** Each is undefined when it would change nothing. */
export interface Zoom {
  closer?(): void;
  further?(): void;
  fit?(): void;
}

interface Framed {
  /** Undefined until the room has been measured. */
  framing?: Framing;
  /** The height that the picture would like. In one column it takes what it needs, and the page scrolls. */
  wantedHeight?: number;
  zoom: Zoom;
}

/** How the picture stands in its room: as well as it fits, until the reader zooms. */
export function useFraming(graph: Graph, { width, height }: Room, small = false, fill = false): Framed {
  const [stepsFromBest, setStepsFromBest] = useState(0);
  const forms = useMemo(() => formsOf(graph, small), [graph, small]);
  const ideal = useMemo(
    () => (width > 0 ? bestFraming(graph, { width, height: Infinity }, forms) : undefined),
    [graph, width, forms],
  );
  const grows = ideal?.layout.stacked && !fill;
  const roomHeight = grows ? Infinity : height;
  const { steps, best } = useMemo(() => {
    if (!ideal) return { steps: [], best: 0 };
    const room = { width, height: roomHeight };
    const framing = heightOnScreen(ideal) <= roomHeight ? ideal : bestFraming(graph, room, forms);
    const steps = zoomSteps(graph, room, framing, forms);
    return { steps, best: steps.indexOf(framing) };
  }, [graph, ideal, width, roomHeight, forms]);

  const at = Math.max(0, Math.min(steps.length - 1, best + stepsFromBest));
  const goTo = (step: number) => (step !== at && steps[step] ? () => setStepsFromBest(step - best) : undefined);
  return {
    framing: steps[at],
    wantedHeight: ideal && !grows ? heightOnScreen(ideal) : undefined,
    zoom: { closer: goTo(at + 1), further: goTo(at - 1), fit: goTo(0) },
  };
}
