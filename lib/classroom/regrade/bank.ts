// Carries a regrade's corrections back to the questions that the instructor may edit, so that the next quiz has them.

import { writtenQuestion } from '../../quiz/corrections.ts';
import { type Question, questionSchema } from '../../quiz/schema.ts';
import { clashesWith } from '../../sync/edit.ts';
import { canonical } from '../../sync/is-same.ts';
import { refusesRequest } from '../../words/refusal.ts';
import type { Assignment } from '../assignments/schedule.ts';
import { loadSnapshot } from '../assignments/snapshots.ts';
import { listQuestions, saveQuestion } from '../bank/questions.ts';
import { listQuizzes } from '../bank/quizzes.ts';
import { sharedEntries } from '../bank/sources.ts';
import type { StaffAccess } from '../classes/access.ts';
import { fieldsChanged } from './changes.ts';
import type { Regrade } from './correction.ts';

/** A key is right only for the question that it was written for. */
const ASKING = ['type', 'prompt', 'code', 'files', 'lab', 'parameters'];

/** Without what belongs to its place in one quiz. */
const ownFields = ({ id: _id, pool: _pool, points: _points, ...fields }: Question) => fields;

const asValues = (fields: object) =>
  Object.fromEntries(Object.entries(fields).map(([field, value]) => [field, canonical(value) || null]));

/** `corrected` is absent where the bank's question has been edited since, in a way that the correction would undo. */
async function originalsOf({ viewer }: StaffAccess, { source }: Assignment, { version, corrections }: Regrade) {
  if (source.kind !== 'quiz' || source.from !== 'bank') return [];
  const [{ quiz }, own, shared, quizzes] = await Promise.all([
    loadSnapshot(version),
    listQuestions(viewer.id),
    sharedEntries(viewer.id),
    listQuizzes(viewer.id),
  ]);
  const entries = [...own, ...shared.filter(({ bank }) => bank?.canEdit)];
  const items = quizzes.find(({ id }) => id === source.id)?.plan.items ?? [];
  return quiz.questions.flatMap((asked, index) => {
    const correction = corrections.findLast(({ question }) => question.id === asked.id);
    const item = items.find(({ id }) => id === asked.id);
    // The quiz may be gone, or be a colleague's. A question of the same id and prompt is then taken for the original.
    const entry = entries.find(({ bank, question: { id, prompt } }) =>
      item ? !item.quiz && item.owner === bank?.id && id === item.question : id === asked.id && prompt === asked.prompt,
    );
    if (!correction || !entry) return [];
    const [before, after] = [ownFields(writtenQuestion(asked)), ownFields(questionSchema.parse(correction.question))];
    const changes = fieldsChanged(before, after);
    const merged = { ...entry.question, ...changes };
    if (canonical(merged) === canonical(entry.question)) return [];
    const isUndone =
      ASKING.some((field) => field in fieldsChanged(before, entry.question)) ||
      clashesWith({ base: asValues(before), values: asValues(changes) }, asValues(entry.question)).length > 0;
    const corrected = isUndone ? undefined : questionSchema.safeParse(merged).data;
    return { number: index + 1, id: entry.question.id, owner: entry.bank?.id, revision: entry.revision, corrected };
  });
}

/** For the preview. Call it only with a regrade that has been checked. */
export async function bankOffers(staff: StaffAccess, assignment: Assignment, regrade: Regrade) {
  const originals = await originalsOf(staff, assignment, regrade);
  return originals.map(({ number, id, corrected }) => ({ number, id, canCorrect: corrected !== undefined }));
}

export type BankOffer = Awaited<ReturnType<typeof bankOffers>>[number];

/** After the regrade. Resolves to how many questions were corrected. */
export async function correctBank(staff: StaffAccess, assignment: Assignment, regrade: Regrade): Promise<number> {
  let count = 0;
  for (const { id, owner, revision, corrected: question } of await originalsOf(staff, assignment, regrade)) {
    // The bank asks more of a formula than a regrade does, and by now the regrade has been made.
    const refused = (error: unknown) => (refusesRequest(error) ? undefined : Promise.reject(error));
    const reply = question && (await saveQuestion(staff.viewer, id, { question, revision, owner }).catch(refused));
    if (reply?.saved) count++;
  }
  return count;
}
