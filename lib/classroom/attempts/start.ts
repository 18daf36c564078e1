import { randomInt } from 'node:crypto';
import { z } from 'zod';
import { database } from '../../db/database.ts';
import type { Attempt, Draft } from '../../db/generated/client.ts';
import type { Answer } from '../../quiz/answer.ts';
import { isChanged, withCode } from '../../quiz/lab-answer.ts';
import { drawPaper } from '../../quiz/paper.ts';
import { limitingGuesses } from '../accounts/guesses.ts';
import { attemptsLeft } from '../assignments/release.ts';
import { type Assignment, loadTerms, toAssignment, WITH_SECTIONS } from '../assignments/schedule.ts';
import { loadSnapshot, type SnapshotLab, sizeOf } from '../assignments/snapshots.ts';
import { endOf, phaseOf } from '../assignments/terms.ts';
import { IN_USE, type Seat } from '../classes/access.ts';
import { languageSchema } from '../practice/request-fields.ts';
import { found, Refusal } from '../refusal.ts';
import { parseStored, storedFilesSchema } from '../stored.ts';
import { isDuplicate } from '../transaction.ts';
import { endOverdue } from './clock.ts';
import { attemptsUsed, isRunning, resume, start } from './states.ts';

export const startSchema = z.object({
  /** Which attempt the student means to start, so that a request sent twice starts one. */
  number: z.int().positive(),
  code: z.string().max(200, 'That is too long for a start code.').optional(),
});

/** A code is read off a board, so case, spaces and hyphens do not count. */
const plainCode = (code: string) => code.normalize('NFKC').toLowerCase().replace(/[\s-]/g, '');

async function checkCode({ id, rules: { startCode } }: Assignment, seat: Seat, code = ''): Promise<void> {
  if (startCode === null) return;
  if (!plainCode(code)) throw new Refusal(403, 'Enter the start code that staff gave out.');
  const guess = async () => {
    if (plainCode(code) !== plainCode(startCode)) throw new Refusal(403, 'That is not the start code.');
  };
  await limitingGuesses(`start-code:${id}:${seat.id}`, guess).catch((error) => {
    throw error.status === 429 ? new Refusal(429, 'Too many wrong start codes. Wait a minute, and ask staff.') : error;
  });
}

/** Keeps the draft of each language that the lab has. The one that was changed last is handed in. */
function answerFrom(oldestFirst: Pick<Draft, 'language' | 'files'>[], lab: SnapshotLab | undefined) {
  let answer: Answer | undefined;
  for (const draft of oldestFirst) {
    const language = languageSchema.parse(draft.language);
    const { starter } = (language === 'python' ? lab?.python : lab) ?? {};
    const files = parseStored(storedFilesSchema, draft.files);
    // A draft that was put back to the starter must not stand before real work.
    if (starter && (!answer || isChanged(files, starter))) answer = withCode(answer, language, files);
  }
  return answer && JSON.stringify(answer);
}

/** A lab or a lesson goes on from the code of the last attempt or, if untimed, from the draft made while practising. */
async function carriedOver(
  { source, rules, snapshot, classId }: Assignment,
  { userId }: Seat,
  seed: number,
  last?: Attempt,
) {
  if (source.kind === 'quiz') return [];
  const db = await database();
  const { quiz, labs: frozen } = await loadSnapshot(snapshot);
  const { course } = await db.class.findUniqueOrThrow({ where: { id: classId }, select: { course: true } });
  const labs = drawPaper(quiz, seed).filter((question) => question.type === 'lab');
  const practised = { course, lab: { in: labs.map(({ lab }) => lab) } };
  const earlier = last ? await db.attemptAnswer.findMany({ where: { attemptId: last.id } }) : [];
  const drafts =
    userId && !rules.timeLimitMinutes
      ? await db.draft.findMany({ where: { userId, ...practised }, orderBy: { updatedAt: 'asc' } })
      : [];
  return labs.flatMap(({ id, lab }) => {
    const answer =
      earlier.find(({ question }) => question === id)?.answer ??
      answerFrom(
        drafts.filter((draft) => draft.lab === lab),
        frozen[lab],
      );
    return answer ? { question: id, answer, revision: 1 } : [];
  });
}

/** Resolves to the attempt with that number if there is one, or to the one that is running, or else starts or resumes it. */
export async function startAttempt(
  assignment: Assignment,
  seat: Seat,
  { number, code, seed = randomInt(2 ** 31 - 1) }: z.infer<typeof startSchema> & { seed?: number },
  now = new Date(),
): Promise<Attempt> {
  const db = await database();
  const key = { assignmentId: assignment.id, seatId: seat.id };
  await endOverdue(key, now);
  const numbered = { ...key, state: { not: 'inLesson' } } as const;
  const attempts = await db.attempt.findMany({ where: numbered, orderBy: { number: 'asc' } });
  const lapsed = attempts.find(({ state }) => state === 'lapsed');
  const existing = attempts.find((attempt) => attempt !== lapsed && (attempt.number === number || isRunning(attempt)));
  if (existing) return existing;

  const terms = await loadTerms(assignment, seat);
  const phase = phaseOf(terms, now);
  if (phase !== 'open') throw new Refusal(409, phase === 'closed' ? 'This has closed.' : 'This has not opened yet.');
  if (attemptsLeft(terms, attemptsUsed(attempts)) === 0) throw new Refusal(409, 'You have no attempts left.');
  if (number !== attemptsUsed(attempts) + 1) throw new Refusal(409, 'This page is out of date. Reload it.');
  await checkCode(assignment, seat, code);

  const times = { startedAt: now, endsAt: endOf(terms, { startedAt: now }) };
  if (lapsed) {
    await resume(db, lapsed.id, times);
    return db.attempt.findUniqueOrThrow({ where: { id: lapsed.id } });
  }
  const carried = await carriedOver(assignment, seat, seed, attempts.at(-1));
  const data = {
    ...key,
    number,
    seed,
    shownSnapshot: assignment.snapshot,
    gradedSnapshot: assignment.snapshot,
    ...times,
    savedAt: carried.length > 0 ? now : null,
    maxPoints: sizeOf(await loadSnapshot(assignment.snapshot)).points,
    answers: { createMany: { data: carried.map((answer) => ({ ...answer, receivedAt: now })) } },
  };
  const started = await db
    .$transaction(async (tx) => {
      // A regrade takes this row too, so it either finds the new attempt or is found by it.
      const { id, snapshot } = assignment;
      const { count } = await tx.assignment.updateMany({ where: { id, snapshot, ...IN_USE }, data: { snapshot } });
      return count === 1 ? start(tx, data) : null;
    })
    .catch((error) => {
      if (!isDuplicate(error)) throw error;
      return db.attempt.findUniqueOrThrow({ where: { assignmentId_seatId_number: { ...key, number } } });
    });
  if (started) return started;
  const changed = await db.assignment.findFirst({ where: { id: assignment.id, ...IN_USE }, include: WITH_SECTIONS });
  return startAttempt(toAssignment(found(changed, 'assignment')), seat, { number, code, seed }, now);
}
