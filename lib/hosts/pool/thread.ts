import { installed } from '../node/installation.ts';
import type { WorkerMessage } from '../worker/jobs.ts';
import { type SpawnWorker, WatchedWorker } from '../worker/watched-worker.ts';
import { stopwatchOf } from './stopwatch.ts';

// Not imported, because Next would then try to bundle the worker's prebuilt file.
const { Worker } = process.getBuiltinModule('node:worker_threads');

/** A thread's first message. */
export interface Greeting {
  type: 'greeting';
  statFile: string | undefined;
}

/** The id of the thread's Python process when that starts, and none when it has ended. */
export interface ChildNotice {
  type: 'child';
  id: number | undefined;
}

/** A thread's end leaves its child running, and one that is stuck in a built-in would not notice. */
function killChild(id: number): void {
  try {
    process.kill(id, 'SIGKILL');
  } catch {
    // It has ended by itself.
  }
}

/** A thread that keeps the process alive only while it has a job. */
export function graderThread(): WatchedWorker {
  let statFile: string | undefined;
  const spawn: SpawnWorker = (onMessage) => {
    const thread = new Worker(installed('dist/grader-worker.js'), {
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: 512 },
    });
    let isTerminated = false;
    let childId: number | undefined;
    thread.on('message', (message: WorkerMessage | Greeting | ChildNotice) => {
      if (message.type === 'done') thread.unref();
      if (message.type === 'child') childId = message.id;
      else if (message.type !== 'greeting') onMessage(message);
      else if (!isTerminated) statFile = message.statFile;
    });
    thread.on('error', (error) => onMessage({ type: 'failed', message: `The grader stopped: ${error.message}` }));
    thread.on('exit', () => {
      if (childId) killChild(childId);
      onMessage({ type: 'failed', message: 'The grader stopped' });
    });
    return {
      post(request) {
        thread.ref();
        thread.postMessage(request);
      },
      terminate() {
        isTerminated = true;
        void thread.terminate();
      },
    };
  };
  return new WatchedWorker(spawn, () => stopwatchOf(statFile)());
}
