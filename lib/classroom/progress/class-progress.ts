// A class's students against its lessons and labs.
import type { z } from 'zod';
import type { Course } from '../../content/course.ts';
import { inBatches } from '../../hosts/node/give-way.ts';
import type { StaffAccess } from '../classes/access.ts';
import { studentsOf } from '../gradebook/book.ts';
import { listingSchema, matching, pageOf, queryText, sectionsOf } from '../gradebook/listing.ts';
import { missingWork } from './missing.ts';
import { readEffort, readWork } from './read-work.ts';
import { BEHIND_BY, isRecent, type State, stuckNow } from './states.ts';
import { stopsAmong, stopWording } from './stops.ts';
import { type Syllabus, stateOf, syllabusOf, type Unit } from './syllabus.ts';

export const progressQuerySchema = listingSchema.extend({ module: queryText });

export type ProgressQuery = z.infer<typeof progressQuerySchema>;

const ROWS_AT_ONCE = 500;

/** Everyone, whatever the filters, since who is behind depends on the rest of the class. */
async function rowsOf({ class: { id: classId, course } }: StaffAccess, syllabus: Syllabus, now: Date) {
  const students = await studentsOf(classId);
  const all = await readWork(course, students);
  const missingOf = await missingWork(classId, syllabus.columns, students, now);
  const lessons = syllabus.modules.flatMap(({ units }) => units).filter(({ kind }) => kind === 'lesson');
  const joined = all.filter(({ student }) => student.userId);
  const common = await inBatches(lessons, Math.ceil((ROWS_AT_ONCE * 30) / (joined.length + 1)), (batch) =>
    batch.filter(
      (lesson) => joined.filter(({ work }) => stateOf(work, lesson) === 'passed').length > joined.length / 2,
    ),
  );
  return inBatches(all, ROWS_AT_ONCE, (batch) =>
    batch.map(({ student, work }) => {
      const lacking = common.filter((lesson) => stateOf(work, lesson) !== 'passed').length;
      const [lessonsBehind, missing] = [lacking >= BEHIND_BY ? lacking : 0, missingOf(student)];
      return {
        ...student,
        ...{ student, work, lessonsBehind, missing },
        stuck: stuckNow(work, now).filter(({ lab }) => syllabus.hasLab(lab)),
        isBehind: lessonsBehind + missing > 0,
        isActive: isRecent(work.activeAt, now),
      };
    }),
  );
}

type Row = Awaited<ReturnType<typeof rowsOf>>[number];

function isShown({ stuck, isBehind, isActive }: Row, show = ''): boolean {
  if (show.startsWith('lab:')) return stuck.some(({ lab }) => show === `lab:${lab}`);
  return show === 'stuck' ? stuck.length > 0 : show === 'behind' ? isBehind : show !== 'inactive' || !isActive;
}

function inOrder(rows: Row[], sort?: string): Row[] {
  if (sort === 'name') return rows;
  if (sort === 'active') return rows.toSorted((a, b) => Number(a.work.activeAt) - Number(b.work.activeAt));
  const tries = ({ stuck }: Row) => stuck[0]?.tries ?? 0;
  const lag = ({ lessonsBehind, missing }: Row) => lessonsBehind + missing;
  return rows.toSorted((a, b) => tries(b) - tries(a) || lag(b) - lag(a));
}

/** Every lesson under its module or, for one module, its labs under their lessons. */
async function groupsOf({ modules, unitOfLab }: Syllabus, chosen: number): Promise<{ title: string; units: Unit[] }[]> {
  const module = modules[chosen];
  if (!module) return modules;
  if (module.units.some(({ kind }) => kind === 'lab')) return [module];
  const lessons = module.units.map(async (lesson) => ({
    title: lesson.title,
    units: [{ ...lesson, title: 'The lesson' }, ...(await Promise.all(lesson.labIds.map(unitOfLab)))],
  }));
  return Promise.all(lessons);
}

function tallyOf(rows: Row[], unit: Unit): Record<State, number> {
  const tally = { 'not-started': 0, working: 0, stuck: 0, passed: 0 };
  for (const { work } of rows) tally[stateOf(work, unit)]++;
  return tally;
}

export async function classProgress(staff: StaffAccess, course: Course, query: ProgressQuery, now = new Date()) {
  const syllabus = await syllabusOf(staff, course);
  const everyone = await rowsOf(staff, syllabus, now);
  const inSection = matching(everyone, { section: query.section });
  const listed = matching(inSection, { q: query.q }).filter((row) => isShown(row, query.show));
  const page = pageOf(inOrder(listed, query.sort), query.page);
  const chosen = Number(query.module) - 1;
  const groups = await groupsOf(syllabus, chosen);
  const units = groups.flatMap((group) => group.units);
  const [effortOf, inWords] = await Promise.all([readEffort(page.rows), stopWording(staff, syllabus)]);
  const rows = page.rows.map(async ({ student, work, stuck: [stuck], lessonsBehind, missing, isActive }) => ({
    ...{ student, lessonsBehind, missing, isActive },
    activeAt: work.activeAt,
    stuck: stuck && (await inWords(stuck)),
    cells: units.map((unit) => ({
      state: stateOf(work, unit),
      ...effortOf(student, unit.labIds),
      /** The lab to open, where there is an obvious one. */
      lab: unit.kind === 'lab' ? unit.id : unit.labIds.find((lab) => work.stuck.has(lab)),
    })),
  }));
  const count = (show: string) => inSection.filter((row) => isShown(row, show)).length;
  return {
    ...{ ...page, now, groups },
    rows: await Promise.all(rows),
    classSize: everyone.length,
    sections: sectionsOf(everyone),
    modules: syllabus.modules.map(({ title }) => title),
    isOneModule: chosen in syllabus.modules,
    counts: { students: inSection.length, stuck: count('stuck'), behind: count('behind'), inactive: count('inactive') },
    stops: await stopsAmong(inSection, inWords),
    tallies: await inBatches(units, 8, (batch) => batch.map((unit) => tallyOf(inSection, unit))),
  };
}

export type ClassProgress = Awaited<ReturnType<typeof classProgress>>;
