import { getPriority, setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';
import { importBundle } from '../node/import-lab.ts';
import { loadRuntime } from '../node/runtime.ts';
import { servePython } from '../python/serve-python.ts';
import type { JobRequest } from '../worker/jobs.ts';
import { type JobHost, serveJob } from '../worker/serve-job.ts';
import { stopwatchOf, threadStatFile } from './stopwatch.ts';
import type { ChildNotice, Greeting } from './thread.ts';

// There is a grader for each core, so the thread that answers requests must go first. Only on Linux does a thread
// have a priority of its own.
if (process.platform === 'linux') setPriority(Math.min(19, getPriority() + 8));

const statFile = threadStatFile();
parentPort?.postMessage({ type: 'greeting', statFile } satisfies Greeting);

const host: JobHost = {
  runtime: loadRuntime,
  importLab: importBundle,
  startStopwatch: stopwatchOf(statFile),
  post: (message) => parentPort?.postMessage(message),
};

const onChild = (id?: number) => parentPort?.postMessage({ type: 'child', id } satisfies ChildNotice);

parentPort?.on('message', (request: JobRequest) => {
  const pika = 'pika' in request.job && request.job.pika;
  void (pika ? servePython(request, pika, { ...host, onChild }) : serveJob(request, host));
});
