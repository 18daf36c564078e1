import { completeAnswer } from '../../grader/answer-files.ts';
import { dataFor } from '../../grader/grade-lab.ts';
import { playStory } from '../../grader/story/play.ts';
import type { Interpreter } from '../../sandbox/python/interpreter.ts';
import { PythonRuntime } from '../../sandbox/python/python-runtime.ts';
import type { Transcript } from '../../sandbox/traffic/transcript.ts';
import type { JobRequest, PlayJob } from './jobs.ts';
import type { JobHost } from './serve-job.ts';

type Host = Omit<JobHost, 'runtime'> & { interpreter(): Promise<Interpreter> };

async function storyOf(job: PlayJob, host: Host) {
  if (job.kind === 'programs') return job;
  const { lab } = await host.importLab(job.moduleUrl);
  const files = job.starter ? completeAnswer(job.starter, lab.readOnly ?? [], job.files) : job.files;
  return { steps: lab.story(dataFor(lab, job.seed)), nodes: lab.nodes, release: lab.release, files };
}

async function record(job: PlayJob, withinMs: number, host: Host): Promise<string> {
  const runtime = new PythonRuntime(await host.interpreter());
  const { steps, ...setting } = await storyOf(job, host);
  host.post({ type: 'started' });
  const hasUsed = host.startStopwatch();
  // A fault in the lab's own code is left for the replay to meet and report.
  const played = await playStory(steps, {
    ...setting,
    seed: job.seed,
    runtime,
    isOverdue: () => hasUsed(withinMs),
  }).catch(() => undefined);
  const isOverdue = played?.log.limit?.name === 'wall-clock';
  return JSON.stringify({ format: 1, seed: job.seed, programs: runtime.parts, isOverdue } satisfies Transcript);
}

/** Runs Python, and gives back only its traffic. Whoever asked plays that again, and believes nothing else. */
export async function serveRecording({ job, withinMs }: JobRequest, host: Host): Promise<void> {
  try {
    if (job.kind !== 'record') throw new Error('This worker only records.');
    host.post({ type: 'done', result: await record(job.play, withinMs, host) });
  } catch (error) {
    host.post({ type: 'failed', message: error instanceof Error ? error.message : String(error) });
  }
}
