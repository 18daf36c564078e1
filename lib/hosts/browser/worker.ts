import './symbol-dispose.ts';
import type { JobRequest } from '../worker/jobs.ts';
import { serveJob } from '../worker/serve-job.ts';
import { loadRuntime } from './load-runtime.ts';
import { startStopwatch } from './stopwatch.ts';

/** As many programs as a lab commonly starts. */
const SPARE_PROGRAMS = 4;
/** The page is drawing the result until then, and should have the processor to itself. */
const STOCK_UP_AFTER_MS = 100;

let stockingUp: ReturnType<typeof setTimeout> | undefined;

/** A failure is left for the next job to meet and report. */
const stockUp = () =>
  loadRuntime()
    .then((runtime) => runtime.stockUp(SPARE_PROGRAMS))
    .catch(() => {});

self.addEventListener('message', async ({ data }: MessageEvent<JobRequest>) => {
  clearTimeout(stockingUp);
  await serveJob(data, {
    runtime: loadRuntime,
    importLab: (url) => import(url),
    startStopwatch,
    post: (message) => self.postMessage(message),
  });
  stockingUp = setTimeout(stockUp, STOCK_UP_AFTER_MS);
});
