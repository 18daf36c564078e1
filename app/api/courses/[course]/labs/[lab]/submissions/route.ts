import { bodyOf } from '@/app/api/body.ts';
import { type LabParams, labAt, labKey } from '@/app/api/courses/[course]/content.ts';
import { forSignedIn } from '@/app/api/endpoint.ts';
import { isWithheld } from '@/lib/classroom/assignments/withheld.ts';
import { gradingQueue } from '@/lib/classroom/grading/grader.ts';
import {
  listSubmissions,
  submissionRequestSchema,
  submit,
  withoutHiddenGoals,
} from '@/lib/classroom/grading/submissions.ts';
import type { Submission, Viewer } from '@/lib/classroom/records.ts';

/** While the lab is assigned, even a submission from before that shows no hidden goal. */
async function shownTo(viewer: Viewer, { course, lab }: LabParams, submissions: Submission[]) {
  return (await isWithheld(course, lab, viewer, 'hidden goals')) ? submissions.map(withoutHiddenGoals) : submissions;
}

export const GET = forSignedIn<LabParams>(async ({ params, viewer }) =>
  shownTo(viewer, params, await listSubmissions(labKey(viewer.id, params))),
);

export const POST = forSignedIn<LabParams>(async ({ request, params, viewer }) => {
  const submission = await bodyOf(request, submissionRequestSchema);
  // While the lab is broken this refuses, and the browser keeps the submission to send later.
  await labAt(params);
  const [shown] = await shownTo(viewer, params, [await submit(gradingQueue(), labKey(viewer.id, params), submission)]);
  return shown;
});
