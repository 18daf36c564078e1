import { bodyOf } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { refuseHeldKeys } from '@/lib/classroom/keys/keys.ts';
import { bankOffers } from '@/lib/classroom/regrade/bank.ts';
import { regradeSchema } from '@/lib/classroom/regrade/correction.ts';
import { previewRegrade } from '@/lib/classroom/regrade/regrade.ts';
import { assignmentIn } from '@/lib/classroom/teaching/assignments.ts';

export const POST = forStaff<{ assignment: string }>('regrade', async ({ request, params, staff }) => {
  const assignment = await assignmentIn(staff, params.assignment);
  await refuseHeldKeys(staff.viewer.id, assignment);
  const regrade = await bodyOf(request, regradeSchema);
  return { ...(await previewRegrade(staff, assignment, regrade)), bank: await bankOffers(staff, assignment, regrade) };
});
