// The images of assigned questions, which outlive the bank or the course that they came from.
import { LRUCache } from 'lru-cache';
import { allQuizzes } from '../../content/assessments.ts';
import { findCourse } from '../../content/catalog.ts';
import { imageOfQuizzes } from '../../content/question-images.ts';
import { database } from '../../db/database.ts';
import { processWide } from '../../hosts/node/process-wide.ts';
import { imagesIn } from '../../quiz/images.ts';
import { Refusal } from '../../words/refusal.ts';
import type { Snapshot } from './snapshot-format.ts';

const REMEMBERED_BYTES = 50_000_000;

/** Call it before the snapshot is stored. */
export async function keepImagesOf({ course: courseId, quiz }: Snapshot): Promise<void> {
  const names = imagesIn(quiz.questions.filter(({ format }) => format === 'markdown'));
  if (names.length === 0) return;
  const { snapshotImage, bankImage } = await database();
  // First, so that none is deleted between here and the assignment that will show it.
  await snapshotImage.updateMany({
    where: { name: { in: names }, unusedSince: { not: null } },
    data: { unusedSince: null },
  });
  const kept = await snapshotImage.findMany({ where: { name: { in: names } }, select: { name: true } });
  const course = findCourse(courseId);
  const quizzes = course ? allQuizzes(course).map((listed) => listed.quiz) : [];
  // One at a time, since each may be megabytes.
  for (const name of names.filter((one) => !kept.some((row) => row.name === one))) {
    const data =
      imageOfQuizzes(quizzes, name)?.toString('base64') ?? (await bankImage.findFirst({ where: { name } }))?.data;
    if (data === undefined) {
      const id = quiz.questions.find((question) => imagesIn(question).includes(name))?.id;
      throw new Refusal(409, `An image of the question "${id}" is missing. Insert it again.`);
    }
    await snapshotImage.upsert({ where: { name }, create: { name, data }, update: { name } });
  }
}

/** A hall that opens one exam reads each image once. */
const memory = () =>
  processWide(
    'snapshotImages',
    () =>
      new LRUCache<string, Buffer<ArrayBuffer>>({
        maxSize: REMEMBERED_BYTES,
        sizeCalculation: (bytes) => bytes.length,
        ignoreFetchAbort: true,
        async fetchMethod(name) {
          const row = await (await database()).snapshotImage.findUnique({ where: { name } });
          return row ? Buffer.from(row.data, 'base64') : undefined;
        },
      }),
  );

export const snapshotImage = (name: string) => memory().fetch(name);
