import { WatchedWorker } from '../worker/watched-worker.ts';
import { startStopwatch } from './stopwatch.ts';

/** With the worker's grace, any run is over within three seconds. */
export const WALL_CLOCK_MS = 2_000;

export function sandboxWorker(runnerUrl: string): WatchedWorker {
  return new WatchedWorker((onMessage) => {
    const worker = new Worker(`${runnerUrl}/worker.js`, { type: 'module' });
    worker.onmessage = ({ data }) => onMessage(data);
    worker.onerror = ({ message }) =>
      onMessage({ type: 'failed', message: message || 'The sandbox could not be loaded. Check your connection.' });
    return { post: (request) => worker.postMessage(request), terminate: () => worker.terminate() };
  }, startStopwatch);
}
