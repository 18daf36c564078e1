import { bodyOf } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { addSeat, newSeatSchema } from '@/lib/classroom/enrolment/seats.ts';

export const POST = forStaff('edit', async ({ request, staff }) => {
  return { id: (await addSeat(staff, await bodyOf(request, newSeatSchema))).id };
});
