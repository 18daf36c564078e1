// What a lab's page and the server say to each other about runs, hints and comments. Client code may import it.
import type { Language, SourceFiles } from '../../sandbox/source.ts';

export const MAX_RUNS_IN_A_REPORT = 50;
export const MAX_COMMENT_CHARACTERS = 2000;

export interface RunOutcome {
  passed: boolean;
  /** The ids of the goals that it missed. A run can fail with none, by tripping a limit. */
  missed: string[];
}

export interface ActivityReport {
  /** Chosen by the browser, so that sending it twice counts it once. */
  id: string;
  /** Since the last report, oldest first. */
  runs: RunOutcome[];
  /** How many are open. */
  hints: number;
  /** The last of `runs`. */
  latest?: { language: Language; files: SourceFiles; seed: number };
}

export interface LabComment {
  id: string;
  author: string;
  text: string;
  /** Milliseconds since 1970. */
  time: number;
  isRead: boolean;
}

export interface LabNotes {
  /** Whether some class's staff see this person's runs of the lab. If not, nothing is reported. */
  isShared: boolean;
  /** Oldest first. */
  comments: LabComment[];
}
