// The one place that decides who may read, teach and edit a course. To anyone who may not, it does not exist.
// docs/authoring.md has the main rules in words.
import { devMode } from '../../authoring/dev/state.ts';
import { reaches } from '../../content/audience.ts';
import { findCourse, lineageOf, listCourses } from '../../content/catalog.ts';
import { type Course, type CourseHead, isShipped, type Lesson, readCourse } from '../../content/course.ts';
import { database } from '../../db/database.ts';
import { found } from '../../words/refusal.ts';
import { isEnrolled } from '../accounts/is-enrolled.ts';
import { canTeach, isAdministrator } from '../accounts/roles.ts';
import type { Viewer } from '../records.ts';

/** Null is a guest. */
type Asker = Viewer | null;

/** The ids of the courses on which an account has each place. */
interface Places {
  author: string[];
  instructor: string[];
  /** As staff of a class that uses it, or as a student. */
  member: string[];
}

const NO_PLACES: Places = { author: [], instructor: [], member: [] };

async function placesOf(asker: Asker): Promise<Places> {
  if (!asker) return NO_PLACES;
  const [db, userId] = [await database(), asker.id];
  const [authored, posts, taken] = await Promise.all([
    asker.isAuthor ? db.courseAuthor.findMany({ where: { userId } }) : [],
    db.staff.findMany({ where: { userId }, select: { role: true, class: { select: { course: true } } } }),
    db.class.findMany({
      where: { archivedAt: null, seats: { some: { userId, removedAt: null } } },
      select: { course: true },
    }),
  ]);
  return {
    author: authored.map(({ course }) => course),
    instructor: posts.flatMap((post) => (post.role === 'instructor' ? post.class.course : [])),
    member: [...posts.map((post) => post.class), ...taken].map(({ course }) => course),
  };
}

const showsEverything = () => devMode().board !== undefined;

type Rule = (asker: Asker, course: CourseHead, places: Places) => boolean;

/** What ships with Warren has its keys in the source, and can only be drafted and copied. */
const edits: Rule = (asker, course, { author }) =>
  asker?.isAuthor === true &&
  (author.includes(course.id) || isAdministrator(asker) || isShipped(course) || showsEverything());

const isInAudience: Rule = (asker, { id, audience, status }, { member }) => {
  const isStaff = asker !== null && (canTeach(asker) || asker.isAuthor);
  const group = !asker ? 'everyone' : member.includes(id) ? 'classes' : isStaff ? 'staff' : 'signed-in';
  return status === 'published' && reaches(audience, group);
};

const reads: Rule = (...asked) => showsEverything() || isInAudience(...asked) || edits(...asked);

/** To make a class of a course lets people in, so a seat or an assistant's post in another class is not enough. */
const teaches: Rule = (asker, course, places) =>
  course.status !== 'archived' &&
  asker !== null &&
  (canTeach(asker) || places.instructor.includes(course.id)) &&
  reads(asker, course, { ...places, member: places.instructor });

/** No place takes a right away, so the database is asked only when the account alone does not settle it. */
async function allowed<Head extends CourseHead>(rule: Rule, asker: Asker, courses: Head[]): Promise<Head[]> {
  if (courses.every((course) => rule(asker, course, NO_PLACES))) return courses;
  const places = await placesOf(asker);
  return courses.filter((course) => rule(asker, course, places));
}

async function findAllowed(rule: Rule, asker: Asker, id: string): Promise<Course | undefined> {
  const course = findCourse(id);
  return course && (await allowed(rule, asker, [course]))[0];
}

const whole = ({ dir }: Course) => readCourse(dir);
const asServed = (course: Course) => (showsEverything() ? whole(course) : course);

/** Whether a lesson has a place in its course's contents. */
export const isServed = ({ status }: Lesson) => status === 'published' || showsEverything();

/** Whether they may edit it and copy it, and so read its keys. */
export const mayEditCourse = async (asker: Asker, course: CourseHead) =>
  (await allowed(edits, asker, [course])).length > 0;

/** With every lesson, published or not. */
export const editableCourses = async (asker: Asker) => (await allowed(edits, asker, listCourses())).map(whole);

export const editableCourse = async (asker: Asker, id: string) =>
  whole(found(await findAllowed(edits, asker, id), 'course'));

/** An LMS may call anyone a teacher, of a sandbox for example. So its word opens no keys to someone who is a student here. */
export const mayReadCourseKeys = async ({ id, lmsRole }: Viewer) =>
  !lmsRole || (lmsRole === 'current' && !(await isEnrolled(await database(), id)));

const asTeacher = async (asker: Asker) => (asker && (await mayReadCourseKeys(asker)) ? asker : null);

/** Those that an instructor may choose for a class and assign from, and whose keys they may therefore read. */
export const teachableCourses = async (asker: Asker) => allowed(teaches, await asTeacher(asker), listCourses());

export const findTeachableCourse = async (asker: Asker, id: string) => findAllowed(teaches, await asTeacher(asker), id);

export const teachableCourse = async (asker: Asker, id: string) =>
  found(await findTeachableCourse(asker, id), 'course');

/** With their published lessons. */
export const readableCourses = async (asker: Asker) => (await allowed(reads, asker, listCourses())).map(asServed);

export async function findReadableCourse(asker: Asker, id: string): Promise<Course | undefined> {
  const course = await findAllowed(reads, asker, id);
  return course && asServed(course);
}

/** For an address inside the course. Its authors get every lesson, as their previews use those that are not published. */
export async function readableCourse(asker: Asker, id: string): Promise<Course> {
  const course = found(await findReadableCourse(asker, id), 'course');
  return asker?.isAuthor && (await mayEditCourse(asker, course)) ? whole(course) : course;
}

/** Whether the students of a class that uses the course may read it. */
export const isOpenToClasses = ({ audience, status }: CourseHead) =>
  showsEverything() || (status === 'published' && reaches(audience, 'classes'));

/**
 * For the home page and the header: what they may read as one of its audience, with their classes' courses first. A
 * copy that their class uses stands in for its original.
 */
export async function listedCourses(asker: Asker): Promise<Course[]> {
  const all = listCourses();
  if (showsEverything()) return all.map(whole);
  const places = all.length === 1 && all[0]?.audience === 'everyone' ? NO_PLACES : await placesOf(asker);
  const open = all.filter((course) => isInAudience(asker, course, places));
  const own = open.filter(({ id }) => places.member.includes(id));
  const covered = own.flatMap(({ id }) => lineageOf(id, all));
  return [...own, ...open.filter(({ id }) => !covered.includes(id))];
}
