import { bodyOf } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { assignmentIn } from '@/lib/classroom/assignments/assignments.ts';
import { bankOffers } from '@/lib/classroom/gradebook/regrade/bank.ts';
import { regradeSchema } from '@/lib/classroom/gradebook/regrade/correction.ts';
import { previewRegrade } from '@/lib/classroom/gradebook/regrade/regrade.ts';
import { refuseHeldKeys } from '@/lib/classroom/keys/keys.ts';

export const POST = forStaff<{ assignment: string }>('regrade', async ({ request, params, staff }) => {
  const assignment = await assignmentIn(staff, params.assignment);
  await refuseHeldKeys(staff.viewer.id, assignment);
  const regrade = await bodyOf(request, regradeSchema);
  return { ...(await previewRegrade(staff, assignment, regrade)), bank: await bankOffers(staff, assignment, regrade) };
});
