// What the server itself has verified of an account's work in a course. Nothing here rests on the browser's word.
import type { Course, Lesson } from '../../content/course.ts';
import { labTitle } from '../../content/lab-title.ts';
import { labsToPass, testedLessons } from '../../content/module-work.ts';
import { database } from '../../db/database.ts';
import { coversModule } from '../../quiz/module-test.ts';
import { isPublicOnly } from '../grading/public-only.ts';
import { grouped } from '../grouped.ts';
import type { TestResult } from './records.ts';
import { resultOf, takenTests } from './results.ts';
import type { Syllabus } from './syllabus.ts';

export interface PassedLab {
  id: string;
  title: string;
  passedAt: number;
  /** A class was holding its hidden goals back, so only the public ones were checked. */
  isPublicOnly: boolean;
}

export interface ModuleRecord {
  title: string;
  isOptional: boolean;
  labs: { passed: PassedLab[]; total: number };
  /** The labs that are not passed. A lesson that the class opens later is not named. */
  left: { title: string; href: string; labs: number }[];
  /** Absent if the module has no test. `pass` is the best one, and `passedAt` is when the test first counted as passed. */
  test?: { lesson: string; pass?: TestResult & { passedAt: number } };
}

export interface CourseRecord {
  modules: ModuleRecord[];
  /** Of the modules that are not optional. */
  labs: { passed: number; total: number };
  tests: { passed: number; total: number };
  finishedAt?: number;
  hiddenLessons: number;
}

/** By lab: its first pass in a lesson. Assigned work is not here, as its class decides when its scores are shown. */
async function labPasses(userId: string, course: Course): Promise<Map<string, PassedLab>> {
  const rows = await (await database()).submission.findMany({
    where: { userId, course: course.id, passed: true },
    select: { lab: true, labVersion: true, receivedAt: true },
    orderBy: { receivedAt: 'asc' },
  });
  const passes = new Map<string, PassedLab>();
  for (const [id, own] of grouped(rows, ({ lab }) => lab)) {
    const title = (await labTitle(course, id)) ?? id;
    passes.set(id, { id, title, passedAt: Number(own[0]?.receivedAt), isPublicOnly: own.every(isPublicOnly) });
  }
  return passes;
}

/** `passes` are oldest first. */
function testRecord(lessons: Lesson[], passes: TestResult[]): ModuleRecord['test'] {
  const ids = testedLessons(lessons).map(({ id }) => id);
  const [lesson] = ids;
  if (!lesson) return undefined;
  const cover = (some: TestResult[]) => coversModule(ids, (id) => some.some((pass) => pass.lessons.includes(id)));
  const deciding = passes.find((_, index) => cover(passes.slice(0, index + 1)));
  if (!deciding) return { lesson };
  const [best = deciding] = passes
    .filter((pass) => cover([pass]))
    .sort((a, b) => b.right / b.total - a.right / a.total);
  return { lesson, pass: { ...best, passedAt: deciding.judgedAt } };
}

/** A course is finished when every lab and every test of its required modules is passed, as the course is today. */
export async function recordOf(userId: string, { course, hidden, closed }: Syllabus): Promise<CourseRecord> {
  const [labs, taken] = await Promise.all([labPasses(userId, course), takenTests(userId, course.id)]);
  const passes = taken.filter(({ passed }) => passed).map(resultOf);
  const modules = course.modules
    .map((module): ModuleRecord => {
      const lessons = module.lessons.filter(({ reference }) => !reference);
      const ids = labsToPass(lessons);
      const left = lessons
        .filter((lesson) => !closed(lesson))
        .map(({ title, href, labIds }) => ({ title, href, labs: labIds.filter((id) => !labs.has(id)).length }));
      return {
        title: module.title,
        isOptional: module.optional,
        labs: { passed: ids.flatMap((id) => labs.get(id) ?? []), total: ids.length },
        left: left.filter((lesson) => lesson.labs > 0),
        test: testRecord(lessons, passes),
      };
    })
    .filter((module) => module.labs.total > 0 || module.test);

  const required = modules.filter(({ isOptional }) => !isOptional);
  const labTimes = required.flatMap((module) => module.labs.passed.map(({ passedAt }) => passedAt));
  const testTimes = required.flatMap(({ test }) => test?.pass?.passedAt ?? []);
  const counts = {
    labs: { passed: labTimes.length, total: required.reduce((sum, module) => sum + module.labs.total, 0) },
    tests: { passed: testTimes.length, total: required.filter(({ test }) => test).length },
  };
  const isFinished = required.length > 0 && Object.values(counts).every(({ passed, total }) => passed === total);
  const finishedAt = isFinished ? Math.max(...labTimes, ...testTimes) : undefined;
  return { modules, ...counts, finishedAt, hiddenLessons: hidden };
}
