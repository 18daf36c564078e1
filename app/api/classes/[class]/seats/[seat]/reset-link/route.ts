import { withLink } from '@/app/api/account/reply.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { resetLinkForSeat } from '@/lib/classroom/accounts/resets.ts';

export const POST = forStaff<{ seat: string }>('manage', async ({ request, params, staff }) =>
  withLink(request, await resetLinkForSeat(staff, params.seat)),
);
