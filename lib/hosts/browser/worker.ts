import type { JobRequest } from '../worker/jobs.ts';
import { serveJob } from '../worker/serve-job.ts';
import { loadRuntime } from './load-runtime.ts';
import { startStopwatch } from './stopwatch.ts';

self.addEventListener('message', ({ data }: MessageEvent<JobRequest>) => {
  void serveJob(data, {
    runtime: loadRuntime,
    importLab: (url) => import(url),
    startStopwatch,
    post: (message) => self.postMessage(message),
  });
});
