import { withLink } from '@/app/api/account/reply.ts';
import { forThoseWho } from '@/app/api/endpoint.ts';
import { isAdministrator } from '@/lib/classroom/accounts/roles.ts';
import { inviteLms } from '@/lib/classroom/lti/platforms/registration.ts';

export const POST = forThoseWho(isAdministrator, async ({ request, viewer }) =>
  withLink(request, await inviteLms(viewer)),
);
