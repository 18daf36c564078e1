import { bodyOf } from '@/app/api/body.ts';
import { forUnit } from '@/app/api/studio/for-authors.ts';
import { addAuthor, newAuthorSchema } from '@/lib/classroom/courses/authors.ts';

export const POST = forUnit(async ({ request, viewer, unit }) =>
  addAuthor(viewer, unit.course, (await bodyOf(request, newAuthorSchema)).login),
);
