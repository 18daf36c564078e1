import { z } from 'zod';
import { importInThread } from '../../authoring/import/in-thread.ts';
import { encodingSchema } from '../../hosts/text/encoding-schema.ts';
import type { Question } from '../../quiz/schema.ts';
import { blameRequest } from '../../words/refusal.ts';
import { publicQuestions } from '../keys/public-answers.ts';
import { addImages } from './images.ts';
import { addQuestions } from './questions.ts';
import type { ImportReport } from './records.ts';

export const importOptionsSchema = z.object({ save: z.boolean().default(false), encoding: encodingSchema });

function unsaved(questions: Question[]) {
  const isPublic = publicQuestions();
  return questions.map((question) => ({ question, revision: 0, isPublic: isPublic(question) }));
}

/** Says what a file holds and what would be lost. With `save`, it also adds the questions to the bank. */
export async function importToBank(
  ownerId: string,
  bytes: Uint8Array,
  { save, encoding }: z.infer<typeof importOptionsSchema>,
): Promise<ImportReport> {
  const { questions, losses, images, ...quiz } = await importInThread(bytes, { encoding }).catch(blameRequest);
  if (save) await addImages(ownerId, images);
  const entries = save ? await addQuestions(ownerId, questions) : unsaved(questions);
  return {
    ...quiz,
    entries: entries.map((entry, index) => ({ ...entry, pool: questions[index]?.pool })),
    losses: losses.map(({ file, line, ...loss }) => ({
      ...loss,
      place: file ? `${file}, line ${line}` : `Line ${line}`,
    })),
  };
}
