import { bodyOf } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { addStaff, newStaffSchema } from '@/lib/classroom/enrolment/staff.ts';

export const POST = forStaff('manage', async ({ request, staff }) =>
  addStaff(staff, await bodyOf(request, newStaffSchema)),
);
