import { z } from 'zod';
import { forAnyone } from '@/app/api/endpoint.ts';
import { checked } from '@/lib/classroom/checked.ts';
import { listedCourses, readableCourses } from '@/lib/classroom/courses/access.ts';
import { closedLessons } from '@/lib/classroom/courses/lesson-rules.ts';
import { search } from '@/lib/content/search.ts';

const querySchema = z.object({
  q: z.string().max(200, 'A search has at most 200 characters.'),
  course: z.string().optional(),
});

export const GET = forAnyone(async ({ request, viewer }) => {
  const { q, course } = checked(querySchema, Object.fromEntries(new URL(request.url).searchParams));
  const courses = course
    ? (await readableCourses(viewer)).filter(({ id }) => id === course)
    : await listedCourses(viewer);
  const closed = await closedLessons(viewer);
  const leftOut = courses.flatMap(({ id, lessons }) => lessons.filter((lesson) => closed.has(`${id}/${lesson.id}`)));
  return search(courses, q, leftOut);
});
