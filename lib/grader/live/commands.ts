import type { SourceFiles } from '../../sandbox/source.ts';
import type { Transcript } from '../../sandbox/traffic/transcript.ts';
import type { LiveAction } from './actions.ts';

/** `resume` goes on with a command that was not done. */
export type LiveCommand = (
  | { kind: 'tick'; untilMs: number }
  | { kind: 'act'; action: LiveAction }
  /** Plays that part of a drill's `onCall` with these files. */
  | { kind: 'incident' | 'deploy'; files: SourceFiles }
  | { kind: 'resume' }
) & {
  /** Nobody waits for the log that it leaves, so that may come with a later command's. */
  isUnwatched?: boolean;
};

/** A command stops when it has had its slice of real time, so that the page can show how far it is. */
export interface Progress {
  /** How many things the world did. */
  steps: number;
  isDone: boolean;
}

/** How far a command got where Python runs, and what the Python programs did on the way. */
export interface Recording extends Progress {
  transcript: Transcript;
}

/** Real time, for a slice and for one turn of a program. Python's are longer, since it must often catch up first. */
export const REAL_TIME = {
  javascript: { sliceMs: 200, turnMs: 2_000 },
  python: { sliceMs: 1_000, turnMs: 8_000 },
};
