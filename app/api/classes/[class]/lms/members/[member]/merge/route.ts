import { bodyOf, isConfirmed } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { mergeMember, mergeSchema } from '@/lib/classroom/lti/roster/merge.ts';

export const POST = forStaff<{ member: string }>('edit', async ({ request, params, staff }) =>
  mergeMember(staff, params.member, (await bodyOf(request, mergeSchema)).seatId, isConfirmed(request)),
);
