// What the browser and the server say to each other about an attempt. Types only, so client code may import it.
import type { LabOutline } from '../../grader/report.ts';
import type { Answer } from '../../quiz/answer.ts';
import type { PublicQuestion } from '../../quiz/public-question.ts';
import type { ReviewedQuestion } from '../../quiz/review.ts';
import type { Text } from '../../quiz/text.ts';
import type { Language, SourceFiles } from '../../sandbox/source.ts';
import type { Submission } from '../records.ts';

export interface SavedAnswer {
  /** A lab's answer is its files, as lib/quiz/lab-answer.ts keeps them. */
  answer: Answer;
  /** From 1, and higher with each change. */
  revision: number;
}

export interface AnswerSave extends SavedAnswer {
  /** The open page that sends it, and the latest revision which that page had seen saved. */
  writer?: string;
  base?: number;
}

/** What a running attempt asks for every few seconds. Times are milliseconds since 1970, by the server's clock. */
export interface AttemptStatus {
  now: number;
  endsAt: number | null;
  dueAt: number | null;
  ended: boolean;
  /** It has ended, and nothing was handed in. */
  lapsed?: boolean;
  /** It is running, and only Submit will hand it in. */
  needsSubmit?: boolean;
  /** It has ended, and a lab has yet to be graded. */
  isGrading?: boolean;
  revisions: Record<string, number>;
  notices: { id: string; text: string; postedAt: number }[];
}

export interface ShownLab {
  course: string;
  version: string;
  outline: LabOutline;
  starter: SourceFiles;
  /** That of `outline` and `starter`. JavaScript, unless it says otherwise. */
  language?: Language;
  /** In a running attempt: the lab in Python, if it was assigned with that, and whether this site can run it now. */
  python?: { outline: LabOutline; starter: SourceFiles; isOff: boolean };
  moduleUrl: string;
  solutionUrl?: string;
  /** How many more goals the server checks. */
  hiddenGoalCount: number;
}

/** The questions of a running attempt. No key, solution, hidden goal or seed is here. */
export interface Paper {
  questions: PublicQuestion[];
  labs: Record<string, ShownLab>;
}

/** One question of an attempt that was handed in, with no more than has been released. */
export interface ReviewItem {
  id: string;
  number: number;
  score?: { points: number; maxPoints: number; pending: 'grading' | 'marking' | null };
  comment?: string;
  /** Some of it is left out, because another assignment has the same question. */
  isHeld?: boolean;
  reviewed?: ReviewedQuestion;
  lab?: { prompt: Text; shown: ShownLab; submission: Submission | null; unshownGoals: number };
}
