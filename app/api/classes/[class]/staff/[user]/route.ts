import { forStaff } from '@/app/api/endpoint.ts';
import { removeStaff } from '@/lib/classroom/enrolment/staff.ts';

export const DELETE = forStaff<{ user: string }>('manage', ({ params, staff }) => removeStaff(staff, params.user));
