import { withLink } from '@/app/api/account/reply.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { personalLink } from '@/lib/classroom/enrolment/seat-links.ts';

export const GET = forStaff<{ seat: string }>('export', async ({ request, params, staff }) =>
  withLink(request, await personalLink(staff, params.seat)),
);
