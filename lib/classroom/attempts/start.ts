import { randomInt } from 'node:crypto';
import { z } from 'zod';
import { database } from '../../db/database.ts';
import type { Attempt, Draft } from '../../db/generated/client.ts';
import type { Answer } from '../../quiz/answer.ts';
import { isChanged, withCode } from '../../quiz/lab-answer.ts';
import { drawPaper } from '../../quiz/paper.ts';
import { found, Refusal } from '../../words/refusal.ts';
import { type Assignment, loadTerms, toAssignment, WITH_SECTIONS } from '../assignments/schedule.ts';
import { loadSnapshot, type SnapshotLab, sizeOf } from '../assignments/snapshots.ts';
import { endOf, phaseOf } from '../assignments/terms.ts';
import { IN_USE, type Seat } from '../classes/access.ts';
import { languageSchema } from '../request-fields.ts';
import { parseStored, storedFilesSchema } from '../stored.ts';
import { isDuplicate } from '../transaction.ts';
import { addBrowser, enterWithCode, letIn } from './browsers.ts';
import { endOverdue } from './clock.ts';
import { checkCode, codeSchema } from './start-code.ts';
import { attemptsLeft, attemptsUsed, isRunning, resume, start } from './states.ts';

export const startSchema = codeSchema.extend({
  /** Which attempt the student means to start, so that a request sent twice starts one. */
  number: z.int().positive(),
});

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

type Start = z.infer<typeof startSchema> & { browser?: string; seed?: number };

/** Resolves to the attempt with that number if there is one, or to the one that is running, or else starts or resumes it. */
export async function startAttempt(
  assignment: Assignment,
  seat: Seat,
  { number, code, browser, seed = randomInt(2 ** 31 - 1) }: Start,
  now = new Date(),
): Promise<Attempt> {
  const db = await database();
  const key = { assignmentId: assignment.id, seatId: seat.id };
  await endOverdue(key, now);
  const numbered = { ...key, state: { not: 'inLesson' } } as const;
  const attempts = await db.attempt.findMany({ where: numbered, orderBy: { number: 'asc' } });
  const lapsed = attempts.find(({ state }) => state === 'lapsed');
  const existing = attempts.find((attempt) => attempt !== lapsed && (attempt.number === number || isRunning(attempt)));
  if (existing && browser && isRunning(existing)) await enterWithCode(existing, browser, code, now);
  if (existing) return existing;

  const terms = await loadTerms(assignment, seat);
  const phase = phaseOf(terms, now);
  if (phase !== 'open') throw new Refusal(409, phase === 'closed' ? 'This has closed.' : 'This has not opened yet.');
  if (attemptsLeft(terms, attemptsUsed(attempts)) === 0) throw new Refusal(409, 'You have no attempts left.');
  if (number !== attemptsUsed(attempts) + 1) throw new Refusal(409, 'This page is out of date. Reload it.');
  await checkCode(assignment, seat.id, code);

  const times = { startedAt: now, endsAt: endOf(terms, { startedAt: now }) };
  if (lapsed) {
    if (browser) await letIn(lapsed.id, browser, now);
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
      const attempt = count === 1 ? await start(tx, data) : null;
      if (attempt && browser) await addBrowser(tx, attempt.id, browser, now);
      return attempt;
    })
    .catch((error) => {
      // Another request has started it, which the next try finds.
      if (!isDuplicate(error)) throw error;
    });
  if (started) return started;
  const changed = await db.assignment.findFirst({ where: { id: assignment.id, ...IN_USE }, include: WITH_SECTIONS });
  return startAttempt(toAssignment(found(changed, 'assignment')), seat, { number, code, browser, seed }, now);
}
