import { type LabParams, labAt, labKey } from '@/app/api/courses/[course]/content.ts';
import { bodyOf, forSignedIn } from '@/app/api/endpoint.ts';
import { gradingQueue } from '@/lib/classroom/grading/grader.ts';
import { listSubmissions, submissionRequestSchema, submit } from '@/lib/classroom/grading/submissions.ts';

export const GET = forSignedIn<LabParams>(({ params, viewer }) => listSubmissions(labKey(viewer.id, params)));

export const POST = forSignedIn<LabParams>(async ({ request, params, viewer }) => {
  const submission = await bodyOf(request, submissionRequestSchema);
  // While the lab is broken this refuses, and the browser keeps the submission to send later.
  await labAt(params);
  return submit(gradingQueue(), labKey(viewer.id, params), submission);
});
