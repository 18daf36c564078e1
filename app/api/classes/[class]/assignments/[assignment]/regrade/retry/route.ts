import { bodyOf } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { versionSchema } from '@/lib/classroom/regrade/correction.ts';
import { retryFaults } from '@/lib/classroom/regrade/regrade.ts';
import { assignmentIn } from '@/lib/classroom/teaching/assignments.ts';

export const POST = forStaff<{ assignment: string }>('regrade', async ({ request, params, staff }) => {
  const assignment = await assignmentIn(staff, params.assignment);
  return retryFaults(staff, assignment, (await bodyOf(request, versionSchema)).version);
});
