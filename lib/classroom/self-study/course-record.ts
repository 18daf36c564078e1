// What the server itself has verified of an account's work in a course. Nothing here rests on the browser's word.
import { z } from 'zod';
import type { Course } from '../../content/course.ts';
import { drillFolders } from '../../content/drills.ts';
import { labTitle } from '../../content/lab-title.ts';
import { drillFileIn } from '../../content/labs/lab-files.ts';
import { labsToPass, testedLessons } from '../../content/module-work.ts';
import { readYaml } from '../../content/yaml.ts';
import { database } from '../../db/database.ts';
import { coversModule } from '../../quiz/module-test.ts';
import { isPublicOnly } from '../grading/public-only.ts';
import { grouped } from '../grouped.ts';
import { type Finish, storedFinish, storeFinish } from './finishes.ts';
import type { TestResult } from './records.ts';
import { resultOf, takenTests } from './results.ts';
import { type Syllabus, syllabusFor } from './syllabus.ts';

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
  /** What the course has come to require since the reader finished it. */
  isNew: boolean;
  labs: { passed: PassedLab[]; total: number };
  /** The labs that are not passed. A lesson that the class opens later is not named. */
  left: { title: string; href: string; labs: number }[];
  /** Absent if the module has no test. `pass` is the best one, and `passedAt` is when the test first counted as passed. */
  test?: { lesson: string; pass?: TestResult & { passedAt: number } };
}

export interface CourseRecord {
  modules: ModuleRecord[];
  /** Of what is required: today, or when the course was finished. */
  labs: { passed: number; total: number };
  tests: { passed: number; total: number };
  /** They are not needed to finish. */
  drills: ModuleRecord['labs'];
  finishedAt?: number;
  hiddenLessons: number;
}

/** What there is to pass in a module. */
interface Work {
  labs: { id: string }[];
  tested: string[];
}

interface Passes {
  /** By lab or drill: its first pass. Assigned work is not here, as its class decides when its scores are shown. */
  labs: Map<string, Pick<PassedLab, 'passedAt' | 'isPublicOnly'>>;
  /** Oldest first. */
  tests: TestResult[];
}

async function passesOf(userId: string, course: string): Promise<Passes> {
  const rows = await (await database()).submission.findMany({
    where: { userId, course, passed: true },
    select: { lab: true, labVersion: true, receivedAt: true },
    orderBy: { receivedAt: 'asc' },
  });
  const labs: Passes['labs'] = new Map();
  for (const [id, own] of grouped(rows, ({ lab }) => lab)) {
    labs.set(id, { passedAt: Number(own[0]?.receivedAt), isPublicOnly: own.every(isPublicOnly) });
  }
  return { labs, tests: (await takenTests(userId, course)).filter(({ passed }) => passed).map(resultOf) };
}

function testRecord(ids: string[], { tests: passes }: Passes): ModuleRecord['test'] {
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

const hasWork = ({ labs, tested }: Work) => labs.length + tested.length > 0;

const modulesOf = (course: Course) =>
  course.modules
    .map(({ title, optional, lessons }) => ({
      ...{ title, optional, lessons },
      labs: labsToPass(lessons).map((id) => ({ id })),
      tested: testedLessons(lessons).map(({ id }) => id),
    }))
    .filter(hasWork);

const withTitles = (course: Course, labs: Work['labs']) =>
  Promise.all(labs.map(async ({ id }) => ({ id, title: (await labTitle(course, id)) ?? id })));

/** Oldest first. A title is the symptom, so the record gives no cause away. */
function drillRecord(course: Course, { labs }: Passes): CourseRecord['drills'] {
  const drills = drillFolders(course);
  const passed = drills.flatMap(({ id, dir }) => {
    const pass = labs.get(id);
    if (!pass) return [];
    return { id, title: readYaml(drillFileIn(dir), z.object({ title: z.string() })).value?.title ?? id, ...pass };
  });
  return { passed: passed.sort((a, b) => a.passedAt - b.passedAt), total: drills.length };
}

/** When the last of it was passed. Undefined if something is not. */
function allPassedAt(modules: Work[], passes: Passes): number | undefined {
  const times = modules.flatMap(({ labs, tested }) => [
    ...labs.map(({ id }) => passes.labs.get(id)?.passedAt),
    ...(tested.length > 0 ? [testRecord(tested, passes)?.pass?.passedAt] : []),
  ]);
  return times.length > 0 && times.every((time) => time !== undefined) ? Math.max(...times) : undefined;
}

/**
 * A course is finished when every lab and test of its required modules is passed. That is stored, and stands whatever
 * becomes of the course, unless the server takes back one of its passes when it grades the hidden goals.
 */
async function settleFinish(userId: string, { course, hidden }: Syllabus, passes: Passes): Promise<Finish | undefined> {
  const stored = await storedFinish(userId, course.id);
  const standing = stored && allPassedAt(stored.modules, passes) !== undefined ? stored : undefined;
  const required = modulesOf(course).filter(({ optional }) => !optional);
  const finishedAt = allPassedAt(required, passes);
  // A class may have hidden most of the course for a time, so finishing more of it replaces that finish.
  const replaces = !standing || (hidden < standing.hiddenLessons && Number(finishedAt) > standing.finishedAt);
  if (finishedAt === undefined || !replaces) {
    if (stored && !standing) await storeFinish(userId, course.id, undefined);
    return standing;
  }
  const modules = await Promise.all(
    required.map(async ({ title, labs, tested }) => ({ title, labs: await withTitles(course, labs), tested })),
  );
  const finish = { finishedAt, modules, hiddenLessons: hidden };
  await storeFinish(userId, course.id, finish);
  return finish;
}

/** After each pass, since the course may change before the reader opens their record. */
export async function noteFinish(userId: string, course: Course): Promise<void> {
  await settleFinish(userId, await syllabusFor({ id: userId }, course), await passesOf(userId, course.id));
}

/** A finished course is listed as it was then, followed by what it has besides today. */
export async function recordOf(userId: string, syllabus: Syllabus): Promise<CourseRecord> {
  const { course, hidden, closed } = syllabus;
  const passes = await passesOf(userId, course.id);
  const finish = await settleFinish(userId, syllabus, passes);
  const covered = finish?.modules ?? [];
  const labRecord = (labs: Finish['modules'][number]['labs'], total = labs.length) => ({
    total,
    passed: labs.flatMap((lab) => {
      const pass = passes.labs.get(lab.id);
      return pass ? { ...lab, ...pass } : [];
    }),
  });
  const modules: ModuleRecord[] = covered.map(({ title, labs, tested }) => ({
    ...{ title, isOptional: false, isNew: false, left: [] },
    labs: labRecord(labs),
    test: testRecord(tested, passes),
  }));

  const coveredLabs = new Set(covered.flatMap(({ labs }) => labs.map(({ id }) => id)));
  const coveredLessons = new Set(covered.flatMap(({ tested }) => tested));
  for (const { title, optional, lessons, ...work } of modulesOf(course)) {
    const labs = work.labs.filter(({ id }) => !coveredLabs.has(id));
    const tested = coversModule(work.tested, (id) => coveredLessons.has(id)) ? [] : work.tested;
    if (!hasWork({ labs, tested })) continue;
    const left = lessons
      .filter((lesson) => !lesson.reference && !closed(lesson))
      .map(({ title, href, labIds }) => ({ title, href, labs: labIds.filter((id) => !passes.labs.has(id)).length }));
    const passed = await withTitles(
      course,
      labs.filter(({ id }) => passes.labs.has(id)),
    );
    modules.push({
      ...{ title, isOptional: optional, isNew: finish !== undefined && !optional },
      labs: labRecord(passed, labs.length),
      left: left.filter((lesson) => lesson.labs > 0),
      test: testRecord(tested, passes),
    });
  }

  const required = modules.filter(({ isOptional, isNew }) => !isOptional && !isNew);
  const tests = required.flatMap(({ test }) => test ?? []);
  return {
    modules,
    labs: {
      passed: required.flatMap(({ labs }) => labs.passed).length,
      total: required.reduce((sum, { labs }) => sum + labs.total, 0),
    },
    tests: { passed: tests.filter(({ pass }) => pass).length, total: tests.length },
    drills: drillRecord(course, passes),
    finishedAt: finish?.finishedAt,
    hiddenLessons: finish?.hiddenLessons ?? hidden,
  };
}
