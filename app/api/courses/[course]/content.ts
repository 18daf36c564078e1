// The content that a route's address names, if the person asking may read it, or else a refusal.
import type { Call } from '@/app/api/endpoint.ts';
import { mayEditCourse, readableCourse } from '@/lib/classroom/courses/access.ts';
import { beginInCourse } from '@/lib/classroom/practice/carry-progress.ts';
import type { Viewer } from '@/lib/classroom/records.ts';
import { withUnlistedLabs } from '@/lib/content/course.ts';
import { practiceFolders } from '@/lib/content/drills.ts';
import { findLab } from '@/lib/content/find-lab.ts';
import { found, Refusal } from '@/lib/words/refusal.ts';

export interface LessonParams {
  course: string;
  lesson: string;
}

export interface LabParams {
  course: string;
  lab: string;
}

type Asked<Params, Who = Viewer | null> = Omit<Call<Params, Who>, 'request'>;

export async function courseAt({ params, viewer }: Asked<{ course: string }>) {
  const course = await readableCourse(viewer, params.course);
  if (viewer) await beginInCourse(viewer.id, course);
  return course;
}

export async function lessonAt(asked: Asked<LessonParams>) {
  const lesson = (await courseAt(asked)).lessons.find(({ id }) => id === asked.params.lesson);
  return found(lesson, 'lesson');
}

export async function courseOfLab(asked: Asked<LabParams>) {
  const [{ viewer }, course] = [asked, await courseAt(asked)];
  return viewer?.isAuthor && (await mayEditCourse(viewer, course)) ? withUnlistedLabs(course) : course;
}

/** Names a student's work on a lab, which can be saved and read even while the lab is broken. */
export async function labKey(asked: Asked<LabParams, Viewer>) {
  const { params, viewer } = asked;
  const folder = practiceFolders(await courseOfLab(asked)).find(({ id }) => id === params.lab);
  return { userId: viewer.id, course: params.course, lab: found(folder, 'lab').id };
}

export async function labAt(asked: Asked<LabParams>) {
  const { value } = found(await findLab(await courseOfLab(asked), asked.params.lab), 'lab');
  if (!value) throw new Refusal(409, 'This lab has a mistake in it, which its author needs to mend.');
  return value;
}
