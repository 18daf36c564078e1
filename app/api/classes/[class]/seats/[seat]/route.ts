import { bodyOf, isConfirmed } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { editSchema } from '@/lib/classroom/edits.ts';
import { editSeat, setRemoved } from '@/lib/classroom/enrolment/seats.ts';

export const PATCH = forStaff<{ seat: string }>('extend', async ({ request, params, staff }) =>
  editSeat(staff, params.seat, await bodyOf(request, editSchema), isConfirmed(request)),
);

export const DELETE = forStaff<{ seat: string }>('edit', ({ params, staff }) => setRemoved(staff, params.seat, true));
