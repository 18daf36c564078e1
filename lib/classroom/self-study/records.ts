// What the browser and the server say to each other about module tests and the review. Types only.
import type { Answer, Verdict } from '../../quiz/answer.ts';
import type { PublicQuestion } from '../../quiz/public-question.ts';
import type { ReviewCard } from '../../quiz/review-schedule.ts';

export interface AskedQuestion {
  /** `quiz/question` */
  path: string;
  /** Changes with anything that the reader is shown of it, and with nothing else. */
  version: string;
  question: PublicQuestion;
  lesson: { title: string; href: string };
}

export interface TestResult {
  paper: string;
  /** The module's title when the test was taken. */
  module: string;
  /** The ids of the lessons that it covered. */
  lessons: string[];
  right: number;
  total: number;
  passed: boolean;
  fromGuest: boolean;
  /** Milliseconds since 1970, by the server's clock. */
  judgedAt: number;
}

export interface JudgedTest {
  result: TestResult;
  /** By path. There is no verdict where nothing that can be judged was given. */
  answers: Record<string, { answer?: Answer; verdict?: Verdict }>;
  /** For a guest: the result, signed by the server, for the account that they may make later. */
  receipt?: string;
  /** Another request handed this paper in first, and these are its answers. */
  isRepeat: boolean;
}

export interface ReviewItem extends AskedQuestion {
  seed: number;
  card: ReviewCard;
}

export interface Review {
  /** How many questions are due now. */
  due: number;
  /** When each of the others will be, soonest first. */
  later: number[];
  /** How many have been answered right after every interval. */
  learned: number;
  items: ReviewItem[];
}
