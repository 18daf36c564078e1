// The lessons and labs that a class's progress is measured against.
import type { Course, Lesson } from '../../content/course.ts';
import { findLab } from '../../content/find-lab.ts';
import type { LabOutline } from '../../grader/report.ts';
import { found } from '../../words/refusal.ts';
import { loadSnapshot } from '../assignments/snapshots.ts';
import type { StaffAccess } from '../classes/access.ts';
import { isServed } from '../courses/access.ts';
import { lessonRulesOf } from '../courses/lesson-rules.ts';
import { columnsOf } from '../gradebook/gradebook.ts';
import { holdsKeysFrom } from '../keys/keys.ts';
import { labState, lessonState, type Work } from './states.ts';

/** A lesson with its labs, or one lab. */
export interface Unit extends Pick<Lesson, 'id' | 'title' | 'labIds'> {
  kind: 'lesson' | 'lab';
}

const labUnit = (id: string, title: string): Unit => ({ kind: 'lab', id, title, labIds: [id] });

export const stateOf = (work: Work, unit: Unit) =>
  unit.kind === 'lab' ? labState(work, unit.id) : lessonState(work, unit);

/** Hidden lessons are left out. Assigned labs that are in none of the others make a last module. */
export async function syllabusOf(staff: StaffAccess, course: Course) {
  // Its students are no longer told that staff see their work, and may be studying the course again in another class.
  found(staff.class.archivedAt ? null : staff, 'page');
  const [rules, columns] = await Promise.all([lessonRulesOf(staff, course), columnsOf(staff.class.id)]);
  const modules = course.modules.map(({ title, lessons }) => ({
    title,
    units: lessons
      .filter((lesson) => isServed(lesson) && rules[lesson.id] !== 'hidden')
      .map(({ id, title, labIds }): Unit => ({ kind: 'lesson', id, title, labIds })),
  }));
  const inLessons = new Set(modules.flatMap(({ units }) => units.flatMap(({ labIds }) => labIds)));
  const assigned = new Map<string, LabOutline>();
  for (const column of columns) {
    const labs = Object.entries((await loadSnapshot(column.snapshot)).labs);
    const isHeld = labs.some(([id]) => !inLessons.has(id)) && (await holdsKeysFrom(staff.viewer.id, column));
    if (!isHeld) for (const [id, { outline }] of labs) assigned.set(id, outline);
  }
  const others = [...assigned].flatMap(([id, { title }]) => (inLessons.has(id) ? [] : labUnit(id, title)));
  const outlines = new Map<string, Promise<LabOutline | undefined>>();
  const load = async (id: string) =>
    (inLessons.has(id) && (await findLab(course, id))?.value?.outline) || assigned.get(id);
  /** A lab may have to be bundled first, so ask only for those that are shown. Undefined if it is broken. */
  function outlineOf(id: string) {
    if (!outlines.has(id)) outlines.set(id, load(id));
    return outlines.get(id);
  }
  return {
    columns,
    modules: [...modules, { title: 'Other assigned labs', units: others }].filter(({ units }) => units.length > 0),
    hasLab: (id: string) => inLessons.has(id) || assigned.has(id),
    outlineOf,
    unitOfLab: async (id: string) => labUnit(id, (await outlineOf(id))?.title ?? id),
  };
}

export type Syllabus = Awaited<ReturnType<typeof syllabusOf>>;
