import { bodyOf } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { assignmentIn } from '@/lib/classroom/assignments/assignments.ts';
import { overrideSchema, setOverride } from '@/lib/classroom/gradebook/overrides.ts';

export const PUT = forStaff<{ assignment: string; seat: string }>('mark', async ({ request, params, staff }) => {
  const assignment = await assignmentIn(staff, params.assignment);
  return setOverride(staff, assignment, params.seat, await bodyOf(request, overrideSchema));
});
