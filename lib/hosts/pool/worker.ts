import { parentPort } from 'node:worker_threads';
import { loadRuntime } from '../node/runtime.ts';
import type { JobRequest } from '../worker/jobs.ts';
import { serveJob } from '../worker/serve-job.ts';
import { startStopwatch } from './stopwatch.ts';

parentPort?.on('message', (request: JobRequest) => {
  void serveJob(request, {
    runtime: loadRuntime,
    importLab: (url) => import(url),
    startStopwatch,
    post: (message) => parentPort?.postMessage(message),
  });
});
