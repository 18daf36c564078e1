import type { JobRequest, StartStopwatch } from '../worker/jobs.ts';
import { type JobHost, serveJob } from '../worker/serve-job.ts';
import { type OnChild, PythonProcess } from './python-process.ts';
import { RemoteRuntime } from './remote-runtime.ts';

// A thread does one job at a time, and has at most one process, from its first Python job on.
let warm: { pika: string; python: PythonProcess } | undefined;

async function processWith(pika: string, onChild: OnChild): Promise<PythonProcess> {
  if (warm?.python.isAlive && warm.pika === pika) return warm.python;
  warm?.python.kill();
  warm = { pika, python: await PythonProcess.start(pika, onChild) };
  return warm.python;
}

/** Serves a job whose programs are in Python, as any other is served. `pika` is its files, as JSON. */
export async function servePython(
  request: JobRequest,
  pika: string,
  host: JobHost & { onChild: OnChild },
): Promise<void> {
  let python: PythonProcess | undefined;
  const startStopwatch: StartStopwatch = () => {
    const [hasUsed, usedBefore] = [host.startStopwatch(), python?.usedMs ?? 0];
    return (limitMs) => hasUsed(limitMs) || (python?.usedMs ?? 0) - usedBefore > limitMs;
  };
  await serveJob(request, {
    ...host,
    startStopwatch,
    async runtime() {
      python = await processWith(pika, host.onChild);
      return new RemoteRuntime(python);
    },
    post(message) {
      // The grader takes any error in a play for the lab's own, but this one is worth another try.
      const failure = message.type === 'done' && python?.crash;
      host.post(failure ? { type: 'failed', message: failure.message } : message);
    },
  });
  if (python?.hasGrown) python.kill();
}
