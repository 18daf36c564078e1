import { forThoseWho } from '@/app/api/endpoint.ts';
import { withdrawInvitation } from '@/lib/classroom/accounts/invitations.ts';
import { isAdministrator } from '@/lib/classroom/accounts/roles.ts';

export const DELETE = forThoseWho<{ invitation: string }>(isAdministrator, ({ params, viewer }) =>
  withdrawInvitation({ viewer }, params.invitation),
);
