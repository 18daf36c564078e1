// The module tests that accounts have handed in.
import { z } from 'zod';
import { database } from '../../db/database.ts';
import { passMark } from '../../quiz/module-test.ts';
import { parseStored, storedAnswerSchema } from '../stored.ts';
import type { TestResult } from './records.ts';

const lessonsSchema = z.array(z.string());
export const answersSchema = z.array(
  z.object({ path: z.string(), answer: storedAnswerSchema.optional(), correct: z.boolean() }),
);

export const takenTestSchema = z.object({
  course: z.string(),
  paper: z.string(),
  module: z.string(),
  lessons: lessonsSchema,
  answers: answersSchema,
  passed: z.boolean(),
  fromGuest: z.boolean(),
  judgedAt: z.coerce.date(),
});

export type TakenTest = z.infer<typeof takenTestSchema>;

type Row = Omit<TakenTest, 'lessons' | 'answers'> & { lessons: string; answers: string };

const fromRow = (row: Row): TakenTest => ({
  ...row,
  lessons: parseStored(lessonsSchema, row.lessons),
  answers: parseStored(answersSchema, row.answers),
});

const rightIn = (answers: TakenTest['answers']) => answers.filter(({ correct }) => correct).length;

export const isPass = (answers: TakenTest['answers']) => rightIn(answers) >= passMark(answers.length);

export const resultOf = ({ paper, module, lessons, answers, passed, fromGuest, judgedAt }: TakenTest): TestResult => ({
  ...{ paper, module, lessons, passed, fromGuest },
  right: rightIn(answers),
  total: answers.length,
  judgedAt: judgedAt.getTime(),
});

/** Stores a paper once. Resolves to what was stored for it before, if anything was. */
export async function storeTest(userId: string, test: TakenTest): Promise<TakenTest | undefined> {
  const { course, paper } = test;
  const data = { ...test, userId, lessons: JSON.stringify(test.lessons), answers: JSON.stringify(test.answers) };
  return (await database()).$transaction(async ({ moduleTest }) => {
    const earlier = await moduleTest.findUnique({ where: { userId_course_paper: { userId, course, paper } } });
    if (!earlier) await moduleTest.create({ data });
    return earlier ? fromRow(earlier) : undefined;
  });
}

/** Oldest first. */
export async function takenTests(userId: string, course: string): Promise<TakenTest[]> {
  const { moduleTest } = await database();
  return (await moduleTest.findMany({ where: { userId, course }, orderBy: { judgedAt: 'asc' } })).map(fromRow);
}

/** By `course/lesson`: the lessons that a passed test covered. */
export async function passedTests(userId: string): Promise<Record<string, boolean>> {
  const { moduleTest } = await database();
  const passes = await moduleTest.groupBy({ by: ['course', 'lessons'], where: { userId, passed: true } });
  return Object.fromEntries(
    passes.flatMap(({ course, lessons }) => parseStored(lessonsSchema, lessons).map((id) => [`${course}/${id}`, true])),
  );
}
