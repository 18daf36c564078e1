import { loadSnapshot, storeSnapshot } from '../../lib/classroom/assignments/snapshots.ts';
import { currentLab } from '../../lib/classroom/teaching/source.ts';
import { findCourse } from '../../lib/content/catalog.ts';
import { database } from '../../lib/db/database.ts';
import { questionSchema } from '../../lib/quiz/schema.ts';
import { found } from '../../lib/words/refusal.ts';
import type { LargeClass } from './large-class.ts';

export const LAB = 'order-system';
export const WRITTEN = ['why', 'how', 'when'];

/** Adds three written answers and a solved lab to the first quiz. Resolves to its new version. */
export async function addExam({ assignmentId, snapshot: before }: LargeClass): Promise<string> {
  const db = await database();
  const [{ quiz, course }, lab] = [
    await loadSnapshot(before),
    await currentLab(found(findCourse('rabbitmq'), 'course'), LAB),
  ];
  const added = [...WRITTEN.map((id) => ({ id, type: 'open', solution: 'So.' })), { id: LAB, type: 'lab', lab: LAB }];
  const questions = [...quiz.questions, ...added.map((one) => questionSchema.parse({ ...one, prompt: 'Answer.' }))];
  const snapshot = await storeSnapshot({ course, quiz: { ...quiz, questions }, labs: { [LAB]: lab } });
  await db.assignment.update({ where: { id: assignmentId }, data: { snapshot } });
  await db.attempt.updateMany({ where: { assignmentId }, data: { shownSnapshot: snapshot, gradedSnapshot: snapshot } });
  for (const { id } of added) {
    const answer = JSON.stringify(id === LAB ? lab.solution : lab.outline.brief.slice(0, 1000));
    await db.$executeRaw`INSERT INTO "AttemptAnswer" ("attemptId", question, answer, revision, "receivedAt")
      SELECT id, ${id}, ${answer}, 1, "startedAt" FROM "Attempt" WHERE "assignmentId" = ${assignmentId}`;
  }
  return snapshot;
}
