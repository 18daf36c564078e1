import { bodyOf } from '@/app/api/body.ts';
import { type LessonParams, lessonAt } from '@/app/api/courses/[course]/content.ts';
import { forSignedIn } from '@/app/api/endpoint.ts';
import { changeLesson, lessonChangeSchema } from '@/lib/classroom/practice/lessons.ts';

export const PATCH = forSignedIn<LessonParams>(async ({ request, params, viewer }) => {
  const key = { userId: viewer.id, course: params.course, lesson: (await lessonAt({ params, viewer })).id };
  await changeLesson(key, await bodyOf(request, lessonChangeSchema));
  return {};
});
