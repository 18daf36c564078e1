import type { Interpreter } from '../../sandbox/python/interpreter.ts';
import { PythonRuntime } from '../../sandbox/python/python-runtime.ts';
import type { Transcript } from '../../sandbox/traffic/transcript.ts';
import type { JobRequest, WorkerMessage } from './jobs.ts';
import { type JobHost, serveJob } from './serve-job.ts';

type Host = Omit<JobHost, 'runtime'> & { interpreter(): Promise<Interpreter> };

/**
 * Runs a job in Python, and gives back only its traffic: that of every play, one after another. Whoever asked does the
 * same job with it, which leads to the same plays, and believes nothing else.
 */
export async function serveRecording({ job, withinMs }: JobRequest, host: Host): Promise<void> {
  if (job.kind !== 'record') return host.post({ type: 'failed', message: 'This worker only records.' });
  let python: PythonRuntime | undefined;
  const runtime = async () => {
    python = new PythonRuntime(await host.interpreter());
    return python;
  };
  const post = (message: WorkerMessage) => {
    if (message.type === 'update' || message.type === 'usual') return;
    if (message.type !== 'done') return host.post(message);
    const { result } = message;
    const isOverdue = typeof result === 'object' && 'limit' in result && result.limit?.name === 'wall-clock';
    const transcript: Transcript = { format: 1, seed: job.play.seed, programs: python?.parts ?? [], isOverdue };
    host.post({ type: 'done', result: JSON.stringify(transcript) });
  };
  await serveJob({ job: job.play, withinMs }, { ...host, runtime, post });
}
