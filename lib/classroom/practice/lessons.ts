import { z } from 'zod';
import { database } from '../../db/database.ts';
import type { LessonState } from '../records.ts';
import { browserTimeSchema } from '../request-fields.ts';
import { parseStored } from '../stored.ts';

const MAX_TICKS = 200;

const ticksSchema = z.array(z.string());
export const ticksIn = (stored = '[]') => parseStored(ticksSchema, stored);

export const lessonChangeSchema = z.object({
  visitedAt: browserTimeSchema.optional(),
  completed: z.boolean().optional(),
  ticks: z.record(z.string().max(64), z.boolean()).default({}),
});

export async function changeLesson(
  key: { userId: string; course: string; lesson: string },
  { visitedAt, completed, ticks }: z.infer<typeof lessonChangeSchema>,
): Promise<void> {
  const where = { userId_course_lesson: key };
  await (await database()).$transaction(async (tx) => {
    const before = await tx.lessonProgress.findUnique({ where });
    const items = new Set<string>([...ticksIn(before?.ticks), ...Object.keys(ticks)]);
    const after = {
      visitedAt: before?.visitedAt && visitedAt && before.visitedAt > visitedAt ? before.visitedAt : visitedAt,
      completedAt: completed === false ? null : completed && (before?.completedAt ?? new Date()),
      ticks: JSON.stringify([...items].filter((item) => ticks[item] !== false).slice(-MAX_TICKS)),
    };
    await tx.lessonProgress.upsert({ where, create: { ...key, ...after }, update: after });
  });
}

/** By `course/lesson`. */
export async function lessonStates(userId: string): Promise<Record<string, LessonState>> {
  const rows = await (await database()).lessonProgress.findMany({ where: { userId } });
  return Object.fromEntries(
    rows.map(({ course, lesson, visitedAt, completedAt, ticks }) => [
      `${course}/${lesson}`,
      {
        visitedAt: visitedAt?.getTime(),
        completed: completedAt !== null,
        ticks: Object.fromEntries(ticksIn(ticks).map((item) => [item, true])),
      },
    ]),
  );
}
