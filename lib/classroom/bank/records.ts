// What the bank's pages and routes say to each other. Types only, so client code may import it.
import type { DrawnQuestion } from '../../quiz/paper.ts';
import type { Plan, Source } from '../../quiz/plan.ts';
import type { PublicQuestion } from '../../quiz/public-question.ts';
import type { Text } from '../../quiz/text.ts';

/** A colleague's bank. Its id is its owner's. */
export interface SharedBank {
  id: string;
  name: string;
  canEdit: boolean;
}

export interface ClassSharing {
  classId: string;
  title: string;
  /** The names of those who would get the bank. */
  staff: string[];
  access: 'none' | 'use' | 'edit';
}

export interface BankEntry extends Source {
  revision: number;
  /** Absent in the viewer's own bank. */
  bank?: SharedBank;
}

export interface CourseEntry extends Source {
  quiz: string;
  /** The lesson or assessment, in words. */
  origin: string;
}

export interface LabChoice {
  course: string;
  id: string;
  isPublic: boolean;
}

export interface LabGoal {
  id: string;
  title: string;
  hidden: boolean;
}

export interface QuizDraft {
  title: string;
  plan: Plan;
}

export interface SavedQuiz extends QuizDraft {
  id: string;
  course: string;
  revision: number;
}

export interface PreviewedQuestion {
  drawn: DrawnQuestion;
  shown: PublicQuestion;
  /** Each text in Markdown, and what it is shown as. */
  texts: [Text, Text][];
}

export interface ImportReport {
  format: string;
  title?: string;
  entries: (BankEntry & { pool?: string })[];
  pools: Plan['pools'];
  losses: { place: string; name?: string; message: string; isSkipped: boolean }[];
}
