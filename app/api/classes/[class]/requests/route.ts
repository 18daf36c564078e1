import { bodyOf } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { decideRequests, decisionsSchema } from '@/lib/classroom/enrolment/joining.ts';

export const POST = forStaff('seat', async ({ request, staff }) =>
  decideRequests(staff, await bodyOf(request, decisionsSchema)),
);
