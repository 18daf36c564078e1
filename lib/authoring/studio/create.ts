import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { courseDirsIn, findCourse, studioCoursesDir } from '../../content/catalog.ts';
import { ASSESSMENTS_FOLDER, type Course } from '../../content/course.ts';
import { ownContentDirs } from '../../hosts/node/settings.ts';
import { copyCourse, newCourse } from '../scaffold/scaffold.ts';
import { lessonText, type Named, quizText } from '../scaffold/templates.ts';
import { saveDraft, workingFiles } from './drafts.ts';
import { whyNotShared } from './instances.ts';
import { StudioRefusal } from './refusal.ts';
import { isWritable, unitAt } from './units.ts';

/** A folder of courses in WARREN_CONTENT, where the administrator already looks after content, or else the studio's own. */
const homeOfNewCourses = () =>
  ownContentDirs().find((dir) => !courseDirsIn(dir).includes(dir) && isWritable(dir)) ?? studioCoursesDir();

export async function createCourse(names: Named, from?: Course): Promise<void> {
  const dir = join(homeOfNewCourses(), names.id);
  const notShared = await whyNotShared(dir);
  if (notShared) throw new StudioRefusal('conflict', notShared);
  let isOurs = false;
  try {
    // Making the folder claims it, so that a server which loses a race does not delete the winner's course.
    isOurs = !findCourse(names.id) && mkdirSync(dir, { recursive: true }) !== undefined;
    if (!isOurs) throw new StudioRefusal('conflict', `There is already a course with the id "${names.id}".`);
    if (from) copyCourse(from.dir, dir, names);
    else newCourse(dir, names);
  } catch (error) {
    if (isOurs) rmSync(dir, { recursive: true, force: true });
    const { code } = error as NodeJS.ErrnoException;
    throw code ? new StudioRefusal('conflict', `The course’s files could not be written (${code}).`) : error;
  }
}

/** Starts a lesson or an assessment as a draft, and resolves to its folder. */
export async function createUnit(userId: string, course: Course, kind: 'lesson' | 'assessment', names: Named) {
  const unit = unitAt(course, kind === 'lesson' ? names.id : `${ASSESSMENTS_FOLDER}/${names.id}`);
  const hasText = (await workingFiles(userId, unit)).some(({ text, revision }) => text !== '' || revision > 0);
  const taken = new StudioRefusal('conflict', `The id "${names.id}" is already used in this course.`);
  if (!unit.isNew || hasText || (kind === 'lesson' && course.lessons.some(({ id }) => id === names.id))) throw taken;
  const [name, text] = kind === 'lesson' ? ['lesson.mdx', lessonText(names)] : ['quiz.yaml', quizText(names.title)];
  if (!(await saveDraft(userId, unit, { name, text, base: '', revision: 0 })).saved) throw taken;
  return unit.folder;
}
