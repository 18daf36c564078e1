import { z } from 'zod';
import { bodyOf } from '@/app/api/body.ts';
import { createCourse } from '@/lib/authoring/studio/create-course.ts';
import { editableCourse } from '@/lib/classroom/courses/access.ts';
import { forAuthors, namesSchema } from './for-authors.ts';

export const POST = forAuthors(async ({ request, viewer }) => {
  const { from, ...names } = await bodyOf(request, namesSchema.extend({ from: z.string().optional() }));
  await createCourse(viewer.id, names, from ? await editableCourse(viewer, from) : undefined);
  return { id: names.id };
});
