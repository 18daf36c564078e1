// The content that a route's address names, or a refusal.
import { found, Refusal } from '@/lib/classroom/refusal.ts';
import { findCourse } from '@/lib/content/catalog.ts';
import { labFolders } from '@/lib/content/course.ts';
import { findLab } from '@/lib/content/find-lab.ts';

export interface LessonParams {
  course: string;
  lesson: string;
}

export interface LabParams {
  course: string;
  lab: string;
}

export const courseAt = (params: { course: string }) => found(findCourse(params.course), 'course');

export function lessonAt(params: LessonParams) {
  const lesson = courseAt(params).lessons.find(({ id }) => id === params.lesson);
  return found(lesson, 'lesson');
}

/** Names a student's work on a lab, which can be saved and read even while the lab is broken. */
export function labKey(userId: string, params: LabParams) {
  const folder = labFolders(courseAt(params)).find(({ id }) => id === params.lab);
  return { userId, course: params.course, lab: found(folder, 'lab').id };
}

export async function labAt(params: LabParams) {
  const { value } = found(await findLab(courseAt(params), params.lab), 'lab');
  if (!value) throw new Refusal(409, 'This lab has a mistake in it, which its author needs to mend.');
  return value;
}
