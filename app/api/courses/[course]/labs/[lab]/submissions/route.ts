import { bodyOf } from '@/app/api/body.ts';
import { courseOfLab, type LabParams, labAt, labKey } from '@/app/api/courses/[course]/content.ts';
import { forSignedIn } from '@/app/api/endpoint.ts';
import {
  listSubmissions,
  submissionRequestSchema,
  submit,
  withoutHiddenGoals,
  withUnnamedHiddenGoals,
} from '@/lib/classroom/grading/submissions.ts';
import { gradingQueue } from '@/lib/classroom/jobs/grader.ts';
import { labFingerprints } from '@/lib/classroom/keys/fingerprints.ts';
import { hiddenGoalsInPractice } from '@/lib/classroom/keys/keys.ts';
import type { Submission, Viewer } from '@/lib/classroom/records.ts';
import { findLab } from '@/lib/content/find-lab.ts';

const SHOW = {
  shown: (submission: Submission) => submission,
  unnamed: withUnnamedHiddenGoals,
  'left out': withoutHiddenGoals,
};

/** While the lab is assigned, even a submission from before that shows no hidden goal. A broken lab may be assigned. */
async function shownTo(viewer: Viewer, params: LabParams, submissions: Submission[]) {
  if (!submissions.some(({ grade }) => grade?.labFault || grade?.goals.some(({ hidden }) => hidden)))
    return submissions;
  const lab = (await findLab(await courseOfLab({ params, viewer }), params.lab))?.value;
  if (!lab) return submissions.map(withoutHiddenGoals);
  const hidden = await hiddenGoalsInPractice(viewer, labFingerprints(params.course, lab));
  return submissions.map((submission) => SHOW[hidden(new Date(submission.time))](submission));
}

export const GET = forSignedIn<LabParams>(async ({ params, viewer }) =>
  shownTo(viewer, params, await listSubmissions(await labKey({ params, viewer }))),
);

export const POST = forSignedIn<LabParams>(async ({ request, params, viewer }) => {
  // While the lab is broken this refuses, and the browser keeps the submission to send later.
  await labAt({ params, viewer });
  const submission = await bodyOf(request, submissionRequestSchema);
  const [shown] = await shownTo(viewer, params, [
    await submit(gradingQueue(), await labKey({ params, viewer }), submission),
  ]);
  return shown;
});
