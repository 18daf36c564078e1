import { randomInt } from 'node:crypto';
import { z } from 'zod';
import { database, type SubmissionRow } from '../../db/database.ts';
import { handedIn } from '../../quiz/lab-answer.ts';
import { sourceFilesSchema } from '../../sandbox/source.ts';
import { found, Refusal } from '../../words/refusal.ts';
import type { Submission, SubmissionRequest } from '../records.ts';
import { languageSchema, requestIdSchema } from '../request-fields.ts';
import { parseStored, storedFilesSchema, storedGradeSchema } from '../stored.ts';
import { PRIORITY } from './leases.ts';
import type { GradingQueue } from './queue.ts';

const MAX_WAITING = 20;
const MAX_A_MINUTE = 60;
const LISTED = 20;
const WAIT_FOR_GRADE_MS = 15_000;

export interface LabKey {
  userId: string;
  course: string;
  lab: string;
}

export const submissionRequestSchema = z.object({
  id: requestIdSchema,
  language: languageSchema.default('javascript'),
  files: sourceFilesSchema,
  claim: z.object({ passed: z.boolean(), seed: z.number() }).optional(),
});

export const toSubmission = ({
  requestId,
  receivedAt,
  language,
  files,
  seed,
  status,
  grade,
}: Omit<SubmissionRow, 'transcript'>): Submission => ({
  id: requestId,
  time: receivedAt.getTime(),
  language,
  files: handedIn(parseStored(storedFilesSchema, files)).files,
  seed,
  status,
  grade: grade === null ? null : parseStored(storedGradeSchema, grade),
});

/**
 * As if the lab had only the goals that a browser knows. A fault's message can name a hidden goal too, and the number of
 * plays tells whether one was missed. `play` is always a public goal's.
 */
export function withoutHiddenGoals(submission: Submission): Submission {
  if (!submission.grade) return submission;
  const { seed, release, limit, play, labFault, refusal } = submission.grade;
  const goals = submission.grade.goals.filter(({ hidden }) => !hidden);
  const passed = labFault === null && !limit && !refusal && goals.every(({ met }) => met);
  const fault = labFault === null ? null : 'Its own code failed on the server.';
  return { ...submission, grade: { passed, seed, release, goals, limit, play, labFault: fault, refusal } };
}

const UNNAMED_GOAL = {
  id: 'hidden-goals',
  title: 'The goals that only the server checks are met',
  met: false,
  expected: 'that your program does all that the brief asks',
  seen: 'that it misses something',
  why: 'This lab is also set as graded work of its own, so the goal is not named until that work’s answers are released. Read the brief again.',
  hidden: true,
};

/** Says that a hidden goal was missed, but not which, nor how. */
export function withUnnamedHiddenGoals(submission: Submission): Submission {
  const shown = withoutHiddenGoals(submission);
  if (!shown.grade?.passed || submission.grade?.passed) return shown;
  return { ...shown, grade: { ...shown.grade, passed: false, goals: [...shown.grade.goals, UNNAMED_GOAL] } };
}

/** Stores a submission under a seed that the browser cannot know beforehand. The same request is stored once. */
export async function storeSubmission(key: LabKey, request: SubmissionRequest): Promise<SubmissionRow> {
  const { userId } = key;
  const { id: requestId, language, files, claim } = request;
  return (await database()).$transaction(async ({ submission }) => {
    const stored = await submission.findUnique({ where: { userId_requestId: { userId, requestId } } });
    if (stored && (stored.course !== key.course || stored.lab !== key.lab || stored.files !== JSON.stringify(files))) {
      throw new Refusal(400, 'Another submission of yours already has this id.');
    }
    if (stored) return stored;
    if ((await submission.count({ where: { userId, status: 'grading', priority: PRIORITY.live } })) >= MAX_WAITING) {
      throw new Refusal(429, `You have ${MAX_WAITING} submissions waiting to be graded. Try again in a moment.`);
    }
    const lately = { gt: new Date(Date.now() - 60_000) };
    if ((await submission.count({ where: { userId, receivedAt: lately } })) >= MAX_A_MINUTE) {
      throw new Refusal(429, `You have sent ${MAX_A_MINUTE} submissions within a minute. Try again in a moment.`);
    }
    const source = { language, files: JSON.stringify(files), claim: JSON.stringify(claim) };
    return submission.create({ data: { ...key, requestId, ...source, seed: randomInt(2 ** 31 - 1) } });
  });
}

/** Resolves with the grade, or with the status `grading` if the queue is long. */
export async function submit(queue: GradingQueue, key: LabKey, request: SubmissionRequest): Promise<Submission> {
  const stored = await storeSubmission(key, request);
  if (stored.status !== 'grading') return toSubmission(stored);
  queue.wake();
  await queue.waitFor(stored.id, WAIT_FOR_GRADE_MS);
  return toSubmission(await (await database()).submission.findUniqueOrThrow({ where: { id: stored.id } }));
}

/** The latest, newest first. */
export async function listSubmissions(key: LabKey): Promise<Submission[]> {
  const { submission } = await database();
  const latest = { where: key, orderBy: { receivedAt: 'desc' }, take: LISTED } as const;
  const rows = await submission.findMany({ ...latest, omit: { transcript: true } });
  const recorded = rows.some(({ language }) => language === 'python')
    ? await submission.findMany({ ...latest, where: { ...key, transcript: { not: null } }, select: { id: true } })
    : [];
  return rows.map((row) => ({
    ...toSubmission(row),
    ...(recorded.some(({ id }) => id === row.id) && { hasTranscript: true }),
  }));
}

export async function transcriptOf(key: LabKey, requestId: string): Promise<string> {
  const row = await (await database()).submission.findFirst({ where: { ...key, requestId } });
  return found(row?.transcript, 'recorded run');
}
