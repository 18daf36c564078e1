import { bodyOf, MAX_ANSWER_BYTES } from '@/app/api/body.ts';
import { courseAt } from '@/app/api/courses/[course]/content.ts';
import { type Call, forAnyone } from '@/app/api/endpoint.ts';
import type { Viewer } from '@/lib/classroom/records.ts';
import { answerInReview, reviewAnswerSchema } from '@/lib/classroom/self-study/review.ts';
import { syllabusFor } from '@/lib/classroom/self-study/syllabus.ts';

export const POST = forAnyone(async (call: Call<{ course: string }, Viewer | null>) => {
  const syllabus = await syllabusFor(call.viewer, await courseAt(call));
  return answerInReview(call.viewer, syllabus, await bodyOf(call.request, reviewAnswerSchema, MAX_ANSWER_BYTES));
});
