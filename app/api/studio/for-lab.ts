import type { Call } from '@/app/api/endpoint.ts';
import { originalOf } from '@/lib/authoring/studio/labs/drafts.ts';
import { type LabPlace, labAt } from '@/lib/authoring/studio/labs/folders.ts';
import { editableCourse } from '@/lib/classroom/courses/access.ts';
import { labFingerprints } from '@/lib/classroom/keys/fingerprints.ts';
import { heldFromAuthor } from '@/lib/classroom/keys/keys.ts';
import type { Viewer } from '@/lib/classroom/records.ts';
import type { Course } from '@/lib/content/course.ts';
import { findLabIn } from '@/lib/content/find-lab.ts';
import { Refusal, refusesRequest } from '@/lib/words/refusal.ts';
import { forUnit } from './for-authors.ts';

/** The builder shows a lab's solution and hidden goals, and an author may be a student who must not see them yet. */
export async function openPublishedLab(viewer: Viewer, course: Course, id: string): Promise<LabPlace> {
  const lab = labAt(course, id);
  const loaded = lab.dir && (await findLabIn(lab.dir)).value;
  const held = loaded && (await heldFromAuthor(viewer.id, labFingerprints(course.id, loaded)));
  if (!held || !(held.solutions || held.answers)) return lab;
  const why =
    'This lab is set as graded work whose solution is not released to you, so you cannot open or copy it yet.';
  throw new Refusal(409, why);
}

/** A draft names the lab whose code it copies. The author writes the draft, so their right to that lab is asked each time. */
export async function openLab(viewer: Viewer, course: Course, id: string): Promise<LabPlace> {
  const lab = await openPublishedLab(viewer, course, id);
  const original = await originalOf(viewer.id, lab);
  if (!original) return lab;
  // If that course has gone, the draft can still be downloaded or discarded.
  const source = await editableCourse(viewer, original.course).catch((error) =>
    refusesRequest(error) ? undefined : Promise.reject(error),
  );
  return { ...lab, copies: source && (await openPublishedLab(viewer, source, original.id)).dir };
}

/** A route under `[course]/labs/[lab]`. */
export function forLab<Params = object, Reply = unknown>(
  handle: (call: Call<Params> & { lab: LabPlace }) => Promise<Reply>,
) {
  return forUnit<Params & { lab: string }, Reply>(async (call) =>
    handle({ ...call, lab: await openLab(call.viewer, call.unit.course, call.params.lab) }),
  );
}
