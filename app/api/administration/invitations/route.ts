import { withLink } from '@/app/api/account/reply.ts';
import { bodyOf } from '@/app/api/body.ts';
import { forThoseWho } from '@/app/api/endpoint.ts';
import { isAdministrator } from '@/lib/classroom/accounts/roles.ts';
import { invitationSchema, invite } from '@/lib/classroom/enrolment/invitations.ts';

export const POST = forThoseWho(isAdministrator, async ({ request, viewer }) =>
  withLink(request, await invite({ viewer }, (await bodyOf(request, invitationSchema)).note)),
);
