// A new course is made in a hidden folder and then renamed into place, so a crash leaves all of it or nothing.
import { mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { courseDirsIn, findCourse, studioCoursesDir } from '../../content/catalog.ts';
import { type Course, readCourse } from '../../content/course.ts';
import { statOf } from '../../content/files.ts';
import { database } from '../../db/database.ts';
import { ownContentDirs } from '../../hosts/node/settings.ts';
import { Refusal } from '../../words/refusal.ts';
import { copyCourse, newCourse } from '../scaffold/scaffold.ts';
import type { Named } from '../scaffold/templates.ts';
import { published } from './drafts.ts';
import { whyNotShared } from './instances.ts';
import { draftedOutline, writeOutline } from './outline.ts';
import { isWritable, unitAt } from './units.ts';

const UNFINISHED = '.new-course-';
const ABANDONED_MS = 60_000;

/** A folder of courses in WARREN_CONTENT, where the administrator already looks after content, or else the studio's own. */
const homeOfNewCourses = () =>
  ownContentDirs().find((dir) => !courseDirsIn(dir).includes(dir) && isWritable(dir)) ?? studioCoursesDir();

/** Making the hidden folder claims the id, among all the servers that share `home`. */
function claim(home: string, id: string): string {
  mkdirSync(home, { recursive: true });
  for (const name of readdirSync(home).filter((each) => each.startsWith(UNFINISHED))) {
    const age = Date.now() - (statOf(join(home, name))?.mtimeMs ?? 0);
    if (age > ABANDONED_MS) rmSync(join(home, name), { recursive: true, force: true });
  }
  const dir = join(home, UNFINISHED + id);
  if (mkdirSync(dir, { recursive: true }) !== undefined) return dir;
  throw new Refusal(409, `A course with the id "${id}" is being made. Try again in a minute.`);
}

/** The classes of a course whose folder is missing would be let into a new one with its id. */
async function refuseIfTaken(userId: string, id: string, dir: string): Promise<void> {
  const ofOthers = await (await database()).class.count({ where: { course: id, staff: { none: { userId } } } });
  if (ofOthers > 0 || findCourse(id) || statOf(dir)) {
    throw new Refusal(409, `There is already a course with the id "${id}".`);
  }
}

/** The author's drafts of the original, as drafts of the copy. Only course.yaml differs between the two. */
async function draftsFor(userId: string, from: Course, copy: Course) {
  const drafts = await (await database()).studioDraft.findMany({ where: { userId, course: from.id } });
  return drafts.map((draft) => {
    if (draft.path !== 'course.yaml') return { ...draft, course: copy.id };
    const { text, hash } = published(unitAt(copy, ''), draft.path);
    const outline = { ...draftedOutline(draft.text, text), title: copy.title };
    return { ...draft, course: copy.id, text: writeOutline(text, outline), base: hash };
  });
}

/**
 * Only its maker can read it at first. A copy is open to its classes, of which there are none until an author chooses
 * it for one.
 */
export async function createCourse(userId: string, names: Named, from?: Course): Promise<void> {
  const [home, course] = [homeOfNewCourses(), names.id];
  const dir = join(home, course);
  const notShared = await whyNotShared(dir);
  if (notShared) throw new Refusal(409, notShared);
  let hidden: string | undefined;
  try {
    hidden = claim(home, course);
    await refuseIfTaken(userId, course, dir);
    if (from) copyCourse(from.dir, hidden, names, 'classes');
    else newCourse(hidden, names, 'authors');
    const drafts = from ? await draftsFor(userId, from, readCourse(hidden)) : [];
    await (await database()).$transaction(async ({ courseAuthor, studioDraft, studioVersion, carriedProgress }) => {
      // What an earlier course with this id left behind is not this one's.
      const where = { course };
      await courseAuthor.deleteMany({ where });
      await studioVersion.deleteMany({ where });
      await carriedProgress.deleteMany({ where });
      await studioDraft.deleteMany({ where: { ...where, userId, path: { in: drafts.map(({ path }) => path) } } });
      await courseAuthor.create({ data: { course, userId } });
      await studioDraft.createMany({ data: drafts });
    });
    renameSync(hidden, dir);
  } catch (error) {
    if (hidden) rmSync(hidden, { recursive: true, force: true });
    const { code, syscall } = error as NodeJS.ErrnoException;
    throw syscall ? new Refusal(409, `The course’s files could not be written (${code}).`) : error;
  }
}
