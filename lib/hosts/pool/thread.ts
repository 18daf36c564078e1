import { installed } from '../node/installation.ts';
import type { WorkerMessage } from '../worker/jobs.ts';
import type { SpawnWorker } from '../worker/watched-worker.ts';

// Not imported, because Next would then try to bundle the worker's prebuilt file.
const { Worker } = process.getBuiltinModule('node:worker_threads');

/** A thread that keeps the process alive only while it has a job. */
export const spawnThread: SpawnWorker = (onMessage) => {
  const thread = new Worker(installed('dist/grader-worker.js'), {
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: 512 },
  });
  thread.on('message', (message: WorkerMessage) => {
    if (message.type === 'done') thread.unref();
    onMessage(message);
  });
  thread.on('error', (error) => onMessage({ type: 'failed', message: `The grader stopped: ${error.message}` }));
  thread.on('exit', () => onMessage({ type: 'failed', message: 'The grader stopped' }));
  return {
    post(request) {
      thread.ref();
      thread.postMessage(request);
    },
    terminate: () => void thread.terminate(),
  };
};
