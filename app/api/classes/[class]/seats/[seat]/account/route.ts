import { bodyOf } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { linkSchema, linkSeat, unlinkSchema, unlinkSeat } from '@/lib/classroom/enrolment/seat-links.ts';

export const PUT = forStaff<{ seat: string }>('seat', async ({ request, params, staff }) =>
  linkSeat(staff, params.seat, (await bodyOf(request, linkSchema)).login),
);

export const DELETE = forStaff<{ seat: string }>('seat', async ({ request, params, staff }) =>
  unlinkSeat(staff, params.seat, (await bodyOf(request, unlinkSchema)).holder),
);
