import { forThoseWho } from '@/app/api/endpoint.ts';
import { isAdministrator } from '@/lib/classroom/accounts/roles.ts';
import { withdrawInvitation } from '@/lib/classroom/enrolment/invitations.ts';

export const DELETE = forThoseWho<{ invitation: string }>(isAdministrator, ({ params, viewer }) =>
  withdrawInvitation({ viewer }, params.invitation),
);
