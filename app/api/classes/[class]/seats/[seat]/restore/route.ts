import { forStaff } from '@/app/api/endpoint.ts';
import { setRemoved } from '@/lib/classroom/enrolment/seats.ts';

export const POST = forStaff<{ seat: string }>('edit', ({ params, staff }) => setRemoved(staff, params.seat, false));
