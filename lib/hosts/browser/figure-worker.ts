import { Simulation } from '../../figure/simulation.ts';
import { Viewer } from '../../figure/view/viewer.ts';
import type { FigureReply, FigureRequest } from './figure-messages.ts';

let open: { simulation: Simulation; viewer: Viewer } | undefined;

function serve(request: FigureRequest): FigureReply {
  if ('figure' in request) {
    const simulation = new Simulation(request.figure);
    open = { simulation, viewer: new Viewer(simulation) };
  } else for (const input of request.inputs) open?.simulation.take(input);
  return open ? { frame: open.viewer.frame() } : { failure: 'It has no figure.' };
}

self.addEventListener('message', ({ data }: MessageEvent<FigureRequest>) => {
  try {
    self.postMessage(serve(data));
  } catch (error) {
    self.postMessage({ failure: error instanceof Error ? error.message : String(error) } satisfies FigureReply);
  }
});
