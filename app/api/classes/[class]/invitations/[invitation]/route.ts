import { forStaff } from '@/app/api/endpoint.ts';
import { withdrawInvitation } from '@/lib/classroom/enrolment/invitations.ts';

export const DELETE = forStaff<{ invitation: string }>('manage', ({ params, staff }) =>
  withdrawInvitation(staff, params.invitation),
);
