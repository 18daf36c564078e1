import type { Release } from '../../broker/events.ts';
import type { ReleaseOptions } from '../../grader/explore/both-releases.ts';
import type { PlayProgress } from '../../grader/explore/explore-lab.ts';
import type { Variation } from '../../grader/explore/variation.ts';
import type { LiveCommand, Progress, Recording } from '../../grader/live/commands.ts';
import type { LiveSetting } from '../../grader/live/experiment.ts';
import type { LabReport, RunLog } from '../../grader/report.ts';
import { endAtWallClock, type LogUpdate } from '../../grader/run-log.ts';
import type { Step } from '../../grader/story/steps.ts';
import type { Language, SourceFiles } from '../../sandbox/source.ts';
import type { Transcript } from '../../sandbox/traffic/transcript.ts';

interface InLanguage {
  /** JavaScript, unless it is given. */
  language?: Language;
  /** pika's files as JSON, which the pool adds for Python. */
  pika?: string;
}

/** The work that a host hands to a worker, whether in a browser or in Node. All of it is plain data. */
export interface LabJob extends InLanguage {
  moduleUrl: string;
  files: SourceFiles;
  seed: number;
  /** Asks for every play. Without it there is one: the usual one, or `variation`. */
  explore?: Pick<ReleaseOptions, 'until' | 'shrinks' | 'other'>;
  /** In place of the lab's own. */
  release?: Release;
  variation?: Variation;
  /** For a caller that wants only the grade. */
  withoutLog?: boolean;
  /** Where the files cannot be trusted to be whole, they are laid over this. */
  starter?: SourceFiles;
  /** Played in place of the files, which are then not run. */
  transcript?: Transcript;
}

export interface ProgramsJob extends InLanguage {
  files: SourceFiles;
  steps: Step[];
  seed: number;
  nodes?: number;
  release?: Release;
  transcript?: Transcript;
}

export type PlayJob = ({ kind: 'lab' } & LabJob) | ({ kind: 'programs' } & ProgramsJob);

export type Job =
  | PlayJob
  /** Plays it in Python. */
  | { kind: 'record'; play: PlayJob }
  | ({ kind: 'inputs' } & Omit<LabJob, 'files'>)
  | { kind: 'warm-up' }
  /** With `moduleUrl`, it is the system of that drill. */
  | { kind: 'open-live'; setting: LiveSetting; moduleUrl?: string }
  | { kind: 'live'; command: LiveCommand; recording?: Recording }
  /** Performs it with Python. */
  | { kind: 'record-live'; command: LiveCommand };

export interface LabMaterials {
  /** The files that the story puts beside the programs. */
  inputs: SourceFiles;
  /** A program that sets a broker up as the story does, for use outside the lab. */
  setup?: string;
}

export interface JobResults {
  lab: LabReport;
  programs: RunLog;
  /** A transcript, as JSON. */
  record: string;
  inputs: LabMaterials;
  'warm-up': RunLog;
  'open-live': string;
  /** The log comes through updates. */
  live: Progress;
  /** A recording, as JSON. */
  'record-live': string;
}

export type WorkerMessage =
  /** Everything is loaded, and untrusted code is about to run. The watchdog starts here. */
  | { type: 'started' }
  | { type: 'update'; update: LogUpdate }
  | { type: 'usual'; report: LabReport }
  /** Another play begins, and the watchdog starts again. */
  | { type: 'progress'; progress: PlayProgress }
  | { type: 'done'; result: JobResults[Job['kind']] }
  | { type: 'failed'; message: string };

/** Returns a function that says whether so much real time has been used since. */
export type StartStopwatch = () => (limitMs: number) => boolean;

export interface JobRequest {
  job: Job;
  /** Real time after which the run stops itself. */
  withinMs: number;
}

/** What is known of a job whose worker had to be killed. */
export function killedResult(job: Job, logSoFar: RunLog): LabReport | RunLog | string {
  if (job.kind === 'record') return JSON.stringify({ format: 1, seed: job.play.seed, programs: [], isOverdue: true });
  const log = endAtWallClock(logSoFar);
  return job.kind === 'lab' ? { passed: false, seed: job.seed, goals: [], limit: log.limit, labFault: null, log } : log;
}
