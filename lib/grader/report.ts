import type { BrokerEvent, Release } from '../broker/events.ts';
import type { BrokerSetting } from '../broker/setting.ts';
import type { LimitName, TrippedLimit } from '../sandbox/limits.ts';
import type { ProgramError } from '../sandbox/program.ts';
import type { Variation } from './explore/variation.ts';

export type { LimitName, ProgramError, TrippedLimit };

/** A play in which an answer fails, though it does not in the usual one. */
export interface Counterexample {
  variation: Variation;
  /** How it differs, as a clause that follows "if". Names are in `backticks`. */
  when: string;
  /** The id of the event after which a step was cut short. */
  event?: number;
  /** It is a play of a story that only the server has, so it cannot be watched. */
  isHidden?: boolean;
}

export interface GoalResult {
  id: string;
  title: string;
  met: boolean;
  expected: string;
  seen: string;
  /** Why it was missed, in the broker's terms. Names are in `backticks`, here and above. */
  why?: string;
  /** The id of the event at which it went wrong. */
  event?: number;
  /** Set if it was met in the usual play. `event` is then one of this play's. */
  play?: Counterexample;
  /** Judged on the server alone. */
  hidden?: boolean;
}

/** When something happened that is not a broker event: the time, and how many events came before it. */
export interface Moment {
  at: number;
  eventCount: number;
}

export interface OutputLine extends Moment {
  program: string;
  stream: 'stdout' | 'stderr';
  /** One write, with its line end if it had one. */
  text: string;
}

export interface ProgramRun {
  /** The actor in events. A second start of `worker` is `worker#2`. */
  name: string;
  /** The entry file, or null for a peer that the lab plays. */
  file: string | null;
  started: Moment;
  ended: Moment;
  /** `idle` was waiting for the broker when the story stopped it, and `stopped` was still busy. */
  outcome: 'running' | 'exited' | 'threw' | 'idle' | 'stopped' | 'limit';
  exitCode: number | null;
  error?: ProgramError;
}

export interface StepRun {
  kind: string;
  label: string;
  started: Moment;
  ended: Moment;
}

/** Everything that happened in a run. It follows from the story, the source and the seed alone. */
export interface RunLog {
  events: BrokerEvent[];
  output: OutputLine[];
  programs: ProgramRun[];
  steps: StepRun[];
  /** Virtual milliseconds. */
  endedAt: number;
  limit: TrippedLimit | null;
}

/** How the same answer does on the other release of a lab that has two. */
export interface OtherRelease {
  release: Release;
  /** Null if it could not be judged there. */
  passed: boolean | null;
  /** What went wrong first. */
  why?: string;
}

export interface Grade {
  /** Every goal is met, no limit tripped, and the lab itself did not fail. */
  passed: boolean;
  seed: number;
  /** What it was judged on, unless that is the lab's only release. */
  release?: Release;
  otherRelease?: OtherRelease;
  goals: GoalResult[];
  /** With `when`, it was tripped in a play other than the usual one. */
  limit?: (TrippedLimit & { when?: string }) | null;
  /** How many plays were judged. */
  plays?: number;
  /** The play to show, when the usual one meets every public goal and this one does not. A report's log is its log. */
  play?: Counterexample;
  /** A fault in the lab's own code. It is never the student's fail. */
  labFault: string | null;
  /** Why a recording of the run was not believed. Its goals are then not judged. */
  refusal?: string;
}

export interface LabReport extends Grade {
  log: RunLog;
}

/** What a student may see of a lab before running it. Plain data. */
export interface LabOutline {
  id: string;
  title: string;
  /** Paragraphs, with names in `backticks`. */
  brief: string;
  /** Only a drill has this: how its system works when it is healthy, written like the brief. */
  system?: string;
  steps: { kind: string; label: string }[];
  goals: { id: string; title: string }[];
  hints: string[];
  /** The debrief itself comes with the solution. */
  hasDebrief?: boolean;
  /** Starter files that the student may read but not change. */
  readOnly: string[];
  /** The programs of the story that are the student's to write. */
  roles?: string[];
  /** What the lab lets vary, as clauses that can follow "if". Missing if it has only the usual play. */
  varies?: string[];
  nodes: number;
  /** Only where the lab chooses any of it. */
  broker?: BrokerSetting;
  release: Release;
  alsoOn?: Release;
}
