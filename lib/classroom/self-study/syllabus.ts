import { type Course, type Lesson, withOnly } from '../../content/course.ts';
import { isServed } from '../courses/access.ts';
import { type ClosedLesson, closedLessons } from '../courses/lesson-rules.ts';
import type { Viewer } from '../records.ts';

/** A course as one reader has to take it. */
export interface Syllabus {
  /** Without lessons that are unpublished, archived or hidden by the reader's class. */
  course: Course;
  /** How many lessons the class hides. */
  hidden: number;
  /** Set for a lesson that the class opens later. */
  closed(lesson: Lesson): ClosedLesson | undefined;
}

export async function syllabusFor(viewer: Pick<Viewer, 'id'> | null, readable: Course): Promise<Syllabus> {
  const rules = await closedLessons(viewer);
  const closed = ({ id }: Lesson) => rules.get(`${readable.id}/${id}`);
  const served = withOnly(readable, isServed);
  const course = withOnly(served, (lesson) => closed(lesson)?.opensAt !== null);
  return { course, hidden: served.lessons.length - course.lessons.length, closed };
}
