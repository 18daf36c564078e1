import { completeAnswer } from '../../grader/answer-files.ts';
import { exploreOnBoth } from '../../grader/explore/both-releases.ts';
import { dataFor, gradeLab, labInputs } from '../../grader/grade-lab.ts';
import type { LabModule } from '../../grader/lab.ts';
import { ShownSession } from '../../grader/live/shown-session.ts';
import type { LabReport } from '../../grader/report.ts';
import { emptyLog, type LogUpdate } from '../../grader/run-log.ts';
import type { Runtime } from '../../grader/story/cast.ts';
import { sideBySide } from '../../grader/story/plain-stories.ts';
import { playStory } from '../../grader/story/play.ts';
import { setupProgram } from '../../grader/story/setup-program.ts';
import { ReplayRuntime } from '../../sandbox/traffic/replay.ts';
import type { Job, JobRequest, JobResults, ProgramsJob, StartStopwatch, WorkerMessage } from './jobs.ts';

export interface JobHost {
  runtime(): Promise<Runtime>;
  importLab(url: string): Promise<LabModule>;
  startStopwatch: StartStopwatch;
  post(message: WorkerMessage): void;
}

/** Goes through the paths that every lab uses, so that the first real run finds them compiled. */
const WARM_UP: ProgramsJob = {
  seed: 0,
  steps: sideBySide([{ file: 'warm-up.js' }]),
  files: {
    'warm-up.js': `const connection = await require('amqplib').connect('amqp://localhost');
      const channel = await connection.createConfirmChannel();
      const { queue } = await channel.assertQueue('');
      await channel.consume(queue, (message) => { console.log(message.fields); channel.ack(message); });
      for (let count = 0; count < 20; count++) channel.sendToQueue(queue, Buffer.from(JSON.stringify({ count })));
      await channel.waitForConfirms();
      await connection.close();`,
  },
};

/** Each play has the job's real time, and all of them together have it this many times. */
const ALL_PLAYS_TIMES = 5;

// A worker does one job at a time, so these need no more than a variable each.
let isOverdue = () => false;
let live: ShownSession | undefined;

/** A replay that was not the run which was recorded says nothing about the goals. */
function unlessRefused(report: LabReport, { refusal }: ReplayRuntime): LabReport {
  return !refusal || report.limit || report.labFault ? report : { ...report, passed: false, goals: [], refusal };
}

async function perform(job: Job, withinMs: number, host: JobHost): Promise<JobResults[Job['kind']]> {
  if (job.kind === 'inputs') {
    const { lab } = await host.importLab(job.moduleUrl);
    return {
      inputs: labInputs(lab, job.seed, job.variation),
      setup: setupProgram(lab.story(dataFor(lab, job.seed, job.variation))),
    };
  }
  if (job.kind === 'record' || job.kind === 'record-live') throw new Error('This worker has no Python.');
  const replay = 'transcript' in job && job.transcript && new ReplayRuntime(job.transcript);
  const runtime: Runtime = replay || (await host.runtime());
  const watched = {
    runtime,
    isOverdue: () => isOverdue(),
    onUpdate: (update: LogUpdate) => host.post({ type: 'update', update }),
  };
  const startClock = () => {
    host.post({ type: 'started' });
    const hasUsed = host.startStopwatch();
    isOverdue = () => hasUsed(withinMs);
  };
  switch (job.kind) {
    case 'warm-up':
      startClock();
      return (await playStory(WARM_UP.steps, { ...WARM_UP, runtime })).log;
    case 'programs':
      await runtime.loadPackages?.(job.files);
      startClock();
      return (await playStory(job.steps, { ...job, ...watched })).log;
    case 'lab': {
      const module = await host.importLab(job.moduleUrl);
      const files = job.starter ? completeAnswer(job.starter, module.lab.readOnly ?? [], job.files) : job.files;
      await runtime.loadPackages?.(files);
      startClock();
      const options = {
        files,
        seed: job.seed,
        release: job.release,
        ...watched,
        ...(job.withoutLog && { onUpdate: undefined }),
      };
      const checked = (report: LabReport) => ({
        ...(replay ? unlessRefused(report, replay) : report),
        ...(job.withoutLog && { log: emptyLog() }),
      });
      if (!job.explore) return checked(await gradeLab(module, { ...options, variation: job.variation }));
      const hasUsedAll = host.startStopwatch();
      return exploreOnBoth(module, {
        ...options,
        ...job.explore,
        onUsual: job.withoutLog ? undefined : (report) => host.post({ type: 'usual', report }),
        onPlay(progress) {
          host.post({ type: 'progress', progress });
          const hasUsed = host.startStopwatch();
          isOverdue = () => hasUsed(withinMs) || hasUsedAll(ALL_PLAYS_TIMES * withinMs);
        },
      }).then(checked);
    }
    case 'open-live':
      live = new ShownSession({
        ...job.setting,
        javascript: runtime,
        onCall: job.moduleUrl ? (await host.importLab(job.moduleUrl)).lab.onCall : undefined,
        startStopwatch: host.startStopwatch,
        onUpdate: watched.onUpdate,
      });
      return '';
    case 'live':
      if (!live) throw new Error('The broker is gone. Start a new one.');
      if (job.command.kind === 'act' && job.command.action.kind === 'start')
        await runtime.loadPackages?.(job.command.action.files);
      if ('files' in job.command) await runtime.loadPackages?.(job.command.files);
      startClock();
      return live.perform(job.command, job.recording);
  }
}

export async function serveJob({ job, withinMs }: JobRequest, host: JobHost): Promise<void> {
  try {
    host.post({ type: 'done', result: await perform(job, withinMs, host) });
  } catch (error) {
    host.post({ type: 'failed', message: error instanceof Error ? error.message : String(error) });
  }
}
