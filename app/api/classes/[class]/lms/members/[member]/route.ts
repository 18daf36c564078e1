import { bodyOf } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { matchMember, matchSchema } from '@/lib/classroom/lti/roster/members.ts';

export const PUT = forStaff<{ member: string }>('seat', async ({ request, params, staff }) =>
  matchMember(staff, params.member, await bodyOf(request, matchSchema)),
);
