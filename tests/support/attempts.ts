// Attempts for vitest and benchmarks, made by the code that a student's browser calls.
import { loadAssignment } from '@/lib/classroom/assignments/schedule.ts';
import { paperOf, saveAnswer, submitAttempt } from '@/lib/classroom/attempts/answers.ts';
import { startAttempt } from '@/lib/classroom/attempts/start.ts';
import { database } from '@/lib/db/database.ts';
import { shownAnswer } from '@/lib/quiz/handles.ts';

/** `answers` are by question, under the ids in the quiz file. */
export async function sit(assignment, { seat }, answers = {}, { number = 1, at = new Date(), submit = true } = {}) {
  const attempt = await startAttempt(await loadAssignment(assignment.id), seat, { number }, at);
  for (const question of await paperOf(attempt)) {
    const given = answers[question.id];
    if (given === undefined) continue;
    const answer = question.type === 'lab' ? given : shownAnswer(question, given);
    await saveAnswer(attempt, question.id, { answer, revision: number }, at);
  }
  if (submit) await submitAttempt(attempt, at);
  return (await database()).attempt.findUniqueOrThrow({ where: { id: attempt.id } });
}

/** The body of a mark for a question that is worth `worth`. */
export const markBody = (attempt, worth, points, more = {}) => ({
  points,
  comment: '',
  revision: 0,
  seen: { worth, submittedAt: attempt.submittedAt.getTime() },
  ...more,
});
