import { forStaff } from '@/app/api/endpoint.ts';
import { unlockStudent } from '@/lib/classroom/accounts/unlock.ts';

export const POST = forStaff<{ seat: string }>('seat', async ({ params, staff }) => ({
  code: await unlockStudent(staff, params.seat),
}));
