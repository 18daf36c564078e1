import type { LabParams } from '@/app/api/courses/[course]/content.ts';
import { forThoseWho } from '@/app/api/endpoint.ts';
import { canTeach } from '@/lib/classroom/accounts/roles.ts';
import { freezeLab, goalsOf } from '@/lib/classroom/assignments/snapshots.ts';
import { teachableCourse } from '@/lib/classroom/courses/access.ts';
import { labFingerprints } from '@/lib/classroom/keys/fingerprints.ts';
import { heldOfLab } from '@/lib/classroom/keys/keys.ts';
import { findAnyLab } from '@/lib/content/find-lab.ts';
import { found, Refusal } from '@/lib/words/refusal.ts';

/** A lab's goals, hidden ones too, for a lab question to weigh. */
export const GET = forThoseWho<LabParams>(canTeach, async ({ params, viewer }) => {
  const { value } = found(await findAnyLab(await teachableCourse(viewer, params.course), params.lab), 'lab');
  if (!value) throw new Refusal(409, 'This lab has a mistake in it. `warren check` says where.');
  const held = await heldOfLab(viewer, labFingerprints(params.course, value));
  return goalsOf(await freezeLab(value)).filter(({ hidden }) => !(hidden && held.answers));
});
