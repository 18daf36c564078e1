// What the browser stores, and how each kind of record is read back.

import type { JudgedAnswer, LessonState, SubmissionRequest } from '../../classroom/records.ts';
import type { TestResult } from '../../classroom/self-study/records.ts';
import type { Grade } from '../../grader/report.ts';
import type { Answer } from '../../quiz/answer.ts';
import type { ReviewCard } from '../../quiz/review-schedule.ts';
import type { SourceFiles } from '../../sandbox/source.ts';
import type { Author, Revision } from '../../sync/conflict-rule.ts';
import { isRecord } from '../../sync/is-same.ts';
import { parseRevision } from '../../sync/parse-revision.ts';
import type { Ancestry } from './merge.ts';

/** An edit that the server has not confirmed. */
export interface Change<Value = unknown, R extends Revision = Revision> extends Author {
  value: Value;
  /** The revision that it was edited from, or null if nothing was saved. */
  base: R | null;
  ancestry?: Ancestry;
}

/** Each path here is followed by `/writer`, so that tabs never rewrite each other's. */
interface Changes {
  /** course/lab/language. A guest's saved draft has `saved` in place of the writer. */
  draft: Change<SourceFiles, string>;
  /** attempt/question. Only the attempt's own pages send these. */
  attempt: Change;
  /** course/folder/file */
  studio: Change;
  /** course */
  outline: Change;
  /** course/lab, as its author edits it. */
  lab: Change;
  /** The id in the bank. */
  quiz: Change;
}

/** What each kind of record holds. */
export interface Records extends Changes {
  /** course/lesson */
  lesson: LessonState;
  /** course/lesson: the anchors of the step last shown, and of all that have been. It stays in this browser. */
  position: { anchor: string; seen: string[] };
  /** course/quiz/question */
  answer: JudgedAnswer & { id: string };
  /** course/lab/id */
  submission: SubmissionRequest & { grade: Grade; fromGuest?: boolean };
  /** course/lesson: a module's test that is being taken, with its answers by each question's version. */
  paper: { id: string; answers: Record<string, Answer> };
  /** course/lesson/paper: a module's test that the server judged for a guest. */
  test: { result: TestResult; receipt: string };
  /** course/quiz/question: a question that a guest missed. */
  review: ReviewCard;
  /** kind/path/id: the version that lost a conflict. */
  spare: { value: unknown };
  /** kind/path: a guest's record that this account said was not theirs, as it was at `until`. */
  declined: { until: number };
  /** course/lab: why the server did not pass what had passed for a guest. */
  rejection: { reason: string };
  /** course: when work in its original was last carried into this copy. */
  carried: { isFinal: boolean };
}

export type Kind = keyof Records;
export type ChangeKind = keyof Changes;

type Fields = Record<string, unknown>;

const isSource = (files: unknown) => isRecord(files) && Object.values(files).every((text) => typeof text === 'string');

const isChange = ({ value, writer, count, ancestry = { sent: {} } }: Fields) =>
  value !== undefined &&
  typeof writer === 'string' &&
  Number.isInteger(count) &&
  isRecord(ancestry) &&
  isRecord(ancestry.sent);

/** Every page reads the local store, so what it reaches into must be there. The server checks the rest. */
const IS_READABLE: Record<Kind, (value: Fields) => boolean> = {
  lesson: ({ ticks = {} }) => isRecord(ticks),
  position: ({ anchor, seen }) => typeof anchor === 'string' && Array.isArray(seen),
  answer: ({ verdict }) => isRecord(verdict),
  submission: ({ files, grade }) => isSource(files) && isRecord(grade),
  paper: ({ id, answers }) => typeof id === 'string' && isRecord(answers),
  test: ({ result }) => isRecord(result) && Array.isArray(result.lessons),
  review: ({ missedAt, rightAt }) => Array.isArray(rightAt) && [missedAt, ...rightAt].every(Number.isFinite),
  draft: (change) => isChange(change) && isSource(change.value),
  attempt: isChange,
  studio: isChange,
  outline: isChange,
  lab: (change) => isChange(change) && isSource(change.value),
  quiz: isChange,
  spare: ({ value }) => value !== undefined,
  declined: ({ until }) => typeof until === 'number',
  carried: ({ isFinal }) => typeof isFinal === 'boolean',
  rejection: ({ reason }) => typeof reason === 'string',
};

/** Release 0.1.0 stored a draft or an answer as the body of its request. */
function upgraded(kind: Kind, fields: Fields): Fields {
  const { files, answer, revision, base, writer } = fields;
  if (kind === 'draft' && typeof revision === 'string') return { value: files, base, ...parseRevision(revision) };
  if (kind === 'attempt' && revision !== undefined) return { value: answer, base, writer, count: revision };
  return fields;
}

/** Undefined if the record is damaged. */
export function readRecord<K extends Kind>(kind: K, stored: unknown): Records[K] | undefined {
  const fields = isRecord(stored) && upgraded(kind, stored);
  return fields && IS_READABLE[kind](fields) ? (fields as unknown as Records[K]) : undefined;
}
