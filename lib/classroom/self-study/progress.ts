import type { Course } from '../../content/course.ts';
import { database } from '../../db/database.ts';
import { judgedAnswers } from '../practice/answers.ts';
import { meetCourses } from '../practice/carry-progress.ts';
import { lessonStates } from '../practice/lessons.ts';
import type { Progress } from '../records.ts';
import { passedTests } from './results.ts';

/** A predict question's key comes from running its program. `runsNothing` leaves those out, and needs no grader. */
export async function progressOf(userId: string, courses: Course[], { runsNothing = false } = {}): Promise<Progress> {
  await meetCourses(userId, courses);
  const passes = await (await database()).submission.groupBy({
    by: ['course', 'lab'],
    where: { userId, passed: true },
  });
  const answers = await judgedAnswers(userId, courses, { skip: ({ type }) => runsNothing && type === 'predict' });
  return {
    lessons: await lessonStates(userId),
    passedLabs: Object.fromEntries(passes.map(({ course, lab }) => [`${course}/${lab}`, true])),
    rightAnswers: Object.fromEntries(answers.map(({ path, verdict }) => [path, verdict.correct])),
    passedTests: await passedTests(userId),
  };
}
