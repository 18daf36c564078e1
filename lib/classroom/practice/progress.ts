import type { Course } from '../../content/course.ts';
import { database } from '../../db/database.ts';
import type { Progress } from '../records.ts';
import { judgedAnswers } from './answers.ts';
import { lessonStates } from './lessons.ts';

export async function progressOf(userId: string, courses: Course[]): Promise<Progress> {
  const passes = await (await database()).submission.groupBy({
    by: ['course', 'lab'],
    where: { userId, passed: true },
  });
  const answers = await judgedAnswers(userId, courses);
  return {
    lessons: await lessonStates(userId),
    passedLabs: Object.fromEntries(passes.map(({ course, lab }) => [`${course}/${lab}`, true])),
    rightAnswers: Object.fromEntries(answers.map(({ path, verdict }) => [path, verdict.correct])),
  };
}
