import { bodyOf } from '@/app/api/body.ts';
import { courseAt, type LabParams, labAt, labKey } from '@/app/api/courses/[course]/content.ts';
import { forSignedIn } from '@/app/api/endpoint.ts';
import { gradingQueue } from '@/lib/classroom/grading/grader.ts';
import {
  listSubmissions,
  submissionRequestSchema,
  submit,
  withoutHiddenGoals,
} from '@/lib/classroom/grading/submissions.ts';
import { labFingerprints } from '@/lib/classroom/keys/fingerprints.ts';
import { heldOfLab } from '@/lib/classroom/keys/keys.ts';
import type { Submission, Viewer } from '@/lib/classroom/records.ts';
import { findLab } from '@/lib/content/find-lab.ts';

/** While the lab is assigned, even a submission from before that shows no hidden goal. A broken lab may be assigned. */
async function shownTo(viewer: Viewer, params: LabParams, submissions: Submission[]) {
  if (!submissions.some(({ grade }) => grade?.labFault || grade?.goals.some(({ hidden }) => hidden)))
    return submissions;
  const lab = (await findLab(courseAt(params), params.lab))?.value;
  const isHeld = !lab || (await heldOfLab(viewer, labFingerprints(params.course, lab))).answers;
  return isHeld ? submissions.map(withoutHiddenGoals) : submissions;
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
