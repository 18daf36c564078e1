import { z } from 'zod';
import { bodyOf } from '@/app/api/body.ts';
import { createCourse } from '@/lib/authoring/studio/create.ts';
import { found } from '@/lib/classroom/refusal.ts';
import { findCourse } from '@/lib/content/catalog.ts';
import { forAuthors, namesSchema } from './for-authors.ts';

export const POST = forAuthors(async ({ request }) => {
  const { from, ...names } = await bodyOf(request, namesSchema.extend({ from: z.string().optional() }));
  await createCourse(names, from ? found(findCourse(from), 'course') : undefined);
  return { id: names.id };
});
