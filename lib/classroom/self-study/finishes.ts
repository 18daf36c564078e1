// What a course required of an account on the day that they finished it.
import { z } from 'zod';
import { database } from '../../db/database.ts';
import { parseStored } from '../stored.ts';

const requiredSchema = z.array(
  z.object({
    title: z.string(),
    labs: z.array(z.object({ id: z.string(), title: z.string() })),
    /** The ids of the lessons that its test is drawn from. */
    tested: z.array(z.string()),
  }),
);

export interface Finish {
  finishedAt: number;
  modules: z.infer<typeof requiredSchema>;
  hiddenLessons: number;
}

export async function storedFinish(userId: string, course: string): Promise<Finish | undefined> {
  const row = await (await database()).courseFinish.findUnique({ where: { userId_course: { userId, course } } });
  if (!row) return undefined;
  const { finishedAt, modules, hiddenLessons } = row;
  return { finishedAt: finishedAt.getTime(), modules: parseStored(requiredSchema, modules), hiddenLessons };
}

/** Without a finish, it removes the one that is stored. */
export async function storeFinish(userId: string, course: string, finish: Finish | undefined): Promise<void> {
  await (await database()).$transaction(async ({ courseFinish }) => {
    await courseFinish.deleteMany({ where: { userId, course } });
    if (!finish) return;
    const [finishedAt, modules] = [new Date(finish.finishedAt), JSON.stringify(finish.modules)];
    await courseFinish.create({ data: { userId, course, finishedAt, modules, hiddenLessons: finish.hiddenLessons } });
  });
}
