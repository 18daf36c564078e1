import { type LabParams, labKey } from '@/app/api/courses/[course]/content.ts';
import { forSignedIn } from '@/app/api/endpoint.ts';
import { transcriptOf } from '@/lib/classroom/grading/submissions.ts';

export const GET = forSignedIn<LabParams & { submission: string }>(async ({ params, viewer }) => ({
  transcript: await transcriptOf(await labKey({ params, viewer }), params.submission),
}));
