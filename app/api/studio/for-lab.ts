import type { Call } from '@/app/api/endpoint.ts';
import { type LabPlace, labAt } from '@/lib/authoring/studio/labs/folders.ts';
import { StudioRefusal } from '@/lib/authoring/studio/refusal.ts';
import { labFingerprints } from '@/lib/classroom/keys/fingerprints.ts';
import { heldFromAuthor } from '@/lib/classroom/keys/keys.ts';
import type { Viewer } from '@/lib/classroom/records.ts';
import type { Course } from '@/lib/content/course.ts';
import { findAnyLab } from '@/lib/content/find-lab.ts';
import { forUnit } from './for-authors.ts';

/** The builder shows a lab's solution and hidden goals, and an author may be a student who must not see them yet. */
export async function openLab(viewer: Viewer, course: Course, id: string): Promise<LabPlace> {
  const lab = labAt(course, id);
  const loaded = lab.dir && (await findAnyLab(course, id))?.value;
  const held = loaded && (await heldFromAuthor(viewer.id, labFingerprints(course.id, loaded)));
  if (!held || !(held.solutions || held.answers)) return lab;
  const why =
    'This lab is set as graded work whose solution is not released to you, so you cannot open or copy it yet.';
  throw new StudioRefusal('conflict', why);
}

/** A route under `[course]/labs/[lab]`. */
export function forLab<Params = object, Reply = unknown>(
  handle: (call: Call<Params> & { lab: LabPlace }) => Promise<Reply>,
) {
  return forUnit<Params & { lab: string }, Reply>(async (call) =>
    handle({ ...call, lab: await openLab(call.viewer, call.unit.course, call.params.lab) }),
  );
}
