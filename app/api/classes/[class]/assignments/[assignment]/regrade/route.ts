import { bodyOf } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { assignmentIn } from '@/lib/classroom/assignments/assignments.ts';
import { regradeSchema } from '@/lib/classroom/gradebook/regrade/correction.ts';
import { applyRegrade } from '@/lib/classroom/gradebook/regrade/regrade.ts';

export const POST = forStaff<{ assignment: string }>('regrade', async ({ request, params, staff }) => {
  const assignment = await assignmentIn(staff, params.assignment);
  return applyRegrade(staff, assignment, await bodyOf(request, regradeSchema));
});
