import { parentPort } from 'node:worker_threads';
import { loadInterpreter } from '../node/python.ts';
import { loadRuntime } from '../node/runtime.ts';
import type { JobRequest } from '../worker/jobs.ts';
import { serveRecording } from '../worker/record.ts';
import { serveJob } from '../worker/serve-job.ts';
import { startStopwatch } from './stopwatch.ts';

parentPort?.on('message', (request: JobRequest) => {
  void (request.job.kind === 'record' ? serveRecording : serveJob)(request, {
    runtime: loadRuntime,
    interpreter: loadInterpreter,
    importLab: (url) => import(url),
    startStopwatch,
    post: (message) => parentPort?.postMessage(message),
  });
});
