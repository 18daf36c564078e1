import { arrived } from '@/app/api/account/reply.ts';
import { bodyOf } from '@/app/api/body.ts';
import { forAnyone } from '@/app/api/endpoint.ts';
import { arrivalSchema } from '@/lib/classroom/accounts/arrival.ts';
import { claimSeat } from '@/lib/classroom/enrolment/seat-links.ts';

export const POST = forAnyone<{ token: string }>(async ({ request, params, viewer }) =>
  arrived(request, await claimSeat(params.token, { ...(await bodyOf(request, arrivalSchema)), viewer })),
);
