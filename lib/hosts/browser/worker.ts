import type { JobRequest } from '../worker/jobs.ts';
import { serveJob } from '../worker/serve-job.ts';
import { loadRuntime } from './load-runtime.ts';

self.addEventListener('message', ({ data }: MessageEvent<JobRequest>) => {
  void serveJob(data, {
    runtime: loadRuntime,
    importLab: (url) => import(url),
    clock: () => performance.now(),
    post: (message) => self.postMessage(message),
  });
});
