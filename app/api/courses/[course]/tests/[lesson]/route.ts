import { bodyOf } from '@/app/api/body.ts';
import { courseAt, type LessonParams } from '@/app/api/courses/[course]/content.ts';
import { type Call, forAnyone } from '@/app/api/endpoint.ts';
import { checked } from '@/lib/classroom/checked.ts';
import type { Viewer } from '@/lib/classroom/records.ts';
import { noteFinish } from '@/lib/classroom/self-study/course-record.ts';
import { handIn, handInSchema, paperOf, testAround } from '@/lib/classroom/self-study/module-tests.ts';
import { syllabusFor } from '@/lib/classroom/self-study/syllabus.ts';

type TestCall = Call<LessonParams, Viewer | null>;

const testAt = async (call: TestCall) =>
  testAround(await syllabusFor(call.viewer, await courseAt(call)), call.params.lesson);

export const GET = forAnyone(async (call: TestCall) => {
  const test = await testAt(call);
  const query = Object.fromEntries(new URL(call.request.url).searchParams);
  return paperOf(call.viewer, test, checked(handInSchema.pick({ paper: true }), query).paper);
});

export const POST = forAnyone(async (call: TestCall) => {
  const judged = await handIn(call.viewer, await testAt(call), await bodyOf(call.request, handInSchema));
  if (call.viewer && judged.result.passed) await noteFinish(call.viewer.id, await courseAt(call));
  return judged;
});
