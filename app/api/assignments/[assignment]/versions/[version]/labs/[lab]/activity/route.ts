import { bodyOf } from '@/app/api/body.ts';
import { forSignedIn } from '@/app/api/endpoint.ts';
import { browserOf } from '@/lib/classroom/attempts/browser-cookie.ts';
import type { LabAddress } from '@/lib/classroom/gradebook/review.ts';
import { inAssignment, reportSchema } from '@/lib/classroom/progress/activity.ts';
import { inSpareTime } from '@/lib/classroom/progress/spare-time.ts';

export const GET = forSignedIn<LabAddress>(async ({ request, params, viewer }) => {
  await inSpareTime(viewer.id);
  return inAssignment(viewer, await browserOf(request.headers), params);
});

export const POST = forSignedIn<LabAddress>(async ({ request, params, viewer }) => {
  await inSpareTime(viewer.id);
  return inAssignment(viewer, await browserOf(request.headers), params, await bodyOf(request, reportSchema));
});
