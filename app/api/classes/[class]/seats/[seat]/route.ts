import { bodyOf } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { changeSeat, seatChangeSchema, setRemoved } from '@/lib/classroom/classes/seats.ts';

export const PATCH = forStaff<{ seat: string }>('extend', async ({ request, params, staff }) =>
  changeSeat(staff, params.seat, await bodyOf(request, seatChangeSchema)),
);

export const DELETE = forStaff<{ seat: string }>('edit', ({ params, staff }) => setRemoved(staff, params.seat, true));
