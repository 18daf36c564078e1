import { z } from 'zod';
import { checked, forAnyone } from '@/app/api/endpoint.ts';
import { listCourses } from '@/lib/content/catalog.ts';
import { search } from '@/lib/content/search.ts';

const querySchema = z.object({
  q: z.string().max(200, 'A search has at most 200 characters.'),
  course: z.string().optional(),
});

export const GET = forAnyone(async ({ request }) => {
  const { q, course } = checked(querySchema, Object.fromEntries(new URL(request.url).searchParams));
  const courses = listCourses().filter(({ id }) => !course || id === course);
  return search(courses, q);
});
