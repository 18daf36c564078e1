import { bodyOf } from '@/app/api/body.ts';
import { type LabParams, labAt, labKey } from '@/app/api/courses/[course]/content.ts';
import { forSignedIn } from '@/app/api/endpoint.ts';
import { inLesson, reportSchema } from '@/lib/classroom/progress/activity.ts';
import { inSpareTime } from '@/lib/classroom/progress/spare-time.ts';

export const GET = forSignedIn<LabParams>(async (call) => {
  await inSpareTime(call.viewer.id);
  return inLesson(await labKey(call));
});

export const POST = forSignedIn<LabParams>(async (call) => {
  const { request, params, viewer } = call;
  await inSpareTime(viewer.id);
  const { outline } = await labAt(call);
  return inLesson({ ...params, userId: viewer.id }, { outline, report: await bodyOf(request, reportSchema) });
});
