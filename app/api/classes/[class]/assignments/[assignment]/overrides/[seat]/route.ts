import { bodyOf } from '@/app/api/body.ts';
import { forStaff, type StaffCall } from '@/app/api/endpoint.ts';
import { overrideSchema, setOverride } from '@/lib/classroom/gradebook/overrides.ts';
import { assignmentIn } from '@/lib/classroom/teaching/assignments.ts';

type Params = { assignment: string; seat: string };

export const PUT = forStaff('mark', async ({ request, params, staff }: StaffCall<Params>) => {
  const assignment = await assignmentIn(staff, params.assignment);
  return setOverride(staff, assignment, params.seat, await bodyOf(request, overrideSchema));
});
