import { isOpenToClasses } from '../../../classroom/courses/access.ts';
import type { Course } from '../../../content/course.ts';
import { Note } from '../../kit/status.tsx';

/** `course` is undefined if the viewer cannot read it either. */
export function ClosedCourseNote({ course }: { course?: Course }) {
  if (course && isOpenToClasses(course)) return null;
  return (
    <Note tone="warn">
      <strong>Students cannot read this class’s course.</strong>{' '}
      {course
        ? 'Open it in the studio, and publish it to its classes.'
        : 'Its authors have closed it, or it is no longer on this site, so nothing new can be assigned.'}{' '}
      Work that is already assigned goes on.
    </Note>
  );
}
