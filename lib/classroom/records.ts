// What the browser and the server say to each other about a student's work. Types only, so client code may import it.
import type { Grade } from '../grader/report.ts';
import type { Answer, Verdict } from '../quiz/answer.ts';
import type { SourceFiles } from '../sandbox/source.ts';

/** An instructor may make classes. So may the administrator, who also runs the site. */
export type SiteRole = 'student' | 'instructor' | 'administrator';

export interface Viewer {
  id: string;
  name: string;
  login: string;
  role: SiteRole;
  /** Set if it is an LMS, and not the administrator, that lets them teach or once did. */
  lmsRole?: 'current' | 'lapsed';
  /** May edit lessons and quizzes in the studio. */
  isAuthor: boolean;
}

/** Also a change to it: what is absent stays as it was. */
export interface LessonState {
  /** Milliseconds since 1970. */
  visitedAt?: number;
  completed?: boolean;
  /** The closing checklist, by item. */
  ticks?: Record<string, boolean>;
}

/** Keyed by `course/lesson`, `course/lab` and `course/quiz/question`. */
export interface Progress {
  lessons: Record<string, LessonState>;
  passedLabs: Record<string, boolean>;
  rightAnswers: Record<string, boolean>;
  /** By `course/lesson`: a module's test that covered the lesson was passed. */
  passedTests: Record<string, boolean>;
}

export interface JudgedAnswer {
  answer: Answer;
  verdict: Verdict;
}

export interface Draft {
  files: SourceFiles;
  /** `WRITER.COUNT`: the open editor that wrote it, and how many changes that editor had made. */
  revision: string;
}

export interface DraftSave extends Draft {
  /** The revision that these files were edited from, or null for the starter. */
  base: string | null;
}

export interface SubmissionRequest {
  /** Chosen by the browser, so that sending it twice stores it once. */
  id: string;
  language: string;
  files: SourceFiles;
  /** What the browser saw. Kept to show a disagreement, and never trusted. */
  claim?: { passed: boolean; seed: number };
}

export interface Submission {
  id: string;
  /** Milliseconds since 1970. */
  time: number;
  files: SourceFiles;
  language?: string;
  /** Warren 0.1 stored the traffic of a Python run with it. */
  hasTranscript?: boolean;
  /** The seed of `grade`. */
  seed: number;
  /**
   * `local` (a guest's) and `unsent` (waiting for the network) carry the browser's grade. `grading` has none yet,
   * `graded` has the server's, and `faulted` means that the lab or the server failed, not the student.
   */
  status: 'local' | 'unsent' | 'grading' | 'graded' | 'faulted';
  grade: Grade | null;
}

/** A course, and those of which it is a copy. */
export interface CourseCopy {
  id: string;
  originals: string[];
}
