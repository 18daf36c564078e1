import { bodyOf } from '@/app/api/body.ts';
import { type Call, forAnyone } from '@/app/api/endpoint.ts';
import { readableCourse } from '@/lib/classroom/courses/access.ts';
import type { Viewer } from '@/lib/classroom/records.ts';
import { reviewFor, reviewRequestSchema } from '@/lib/classroom/self-study/review.ts';
import { syllabusFor } from '@/lib/classroom/self-study/syllabus.ts';

// It changes nothing, but a guest's cards need a body. The course's page asks, which is not yet work in a copy.
export const POST = forAnyone(async ({ request, params, viewer }: Call<{ course: string }, Viewer | null>) => {
  const syllabus = await syllabusFor(viewer, await readableCourse(viewer, params.course));
  return reviewFor(viewer, syllabus, await bodyOf(request, reviewRequestSchema));
});
