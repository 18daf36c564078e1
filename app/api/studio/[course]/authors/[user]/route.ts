import { forUnit } from '@/app/api/studio/for-authors.ts';
import { removeAuthor } from '@/lib/classroom/courses/authors.ts';

export const DELETE = forUnit<{ user: string }>(({ params, viewer, unit }) =>
  removeAuthor(viewer, unit.course, params.user),
);
