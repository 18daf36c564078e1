import { bodyOf, isConfirmed } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { seatIn } from '@/lib/classroom/classes/access.ts';
import { giveNewDates, newDatesSchema } from '@/lib/classroom/teaching/late-joiner.ts';

export const POST = forStaff<{ seat: string }>('extend', async ({ request, params, staff }) =>
  giveNewDates(staff, await seatIn(staff, params.seat), await bodyOf(request, newDatesSchema), isConfirmed(request)),
);
