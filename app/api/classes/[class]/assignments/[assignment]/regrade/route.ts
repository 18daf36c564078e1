import { bodyOf } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { refuseHeldKeys } from '@/lib/classroom/keys/keys.ts';
import { correctBank } from '@/lib/classroom/regrade/bank.ts';
import { regradeSchema } from '@/lib/classroom/regrade/correction.ts';
import { applyRegrade } from '@/lib/classroom/regrade/regrade.ts';
import { assignmentIn } from '@/lib/classroom/teaching/assignments.ts';

export const POST = forStaff<{ assignment: string }>('regrade', async ({ request, params, staff }) => {
  const assignment = await assignmentIn(staff, params.assignment);
  await refuseHeldKeys(staff.viewer.id, assignment);
  const regrade = await bodyOf(request, regradeSchema);
  const outcome = await applyRegrade(staff, assignment, regrade);
  return regrade.correctsBank ? { ...outcome, inBank: await correctBank(staff, assignment, regrade) } : outcome;
});
