import { withLink } from '@/app/api/account/reply.ts';
import { bodyOf } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { invitationSchema, invite } from '@/lib/classroom/enrolment/invitations.ts';

export const POST = forStaff('manage', async ({ request, staff }) =>
  withLink(request, await invite(staff, (await bodyOf(request, invitationSchema)).note)),
);
