import { bodyOf } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { shareBank, sharingSchema } from '@/lib/classroom/bank/sharing.ts';

export const PUT = forStaff('view', async ({ request, staff }) =>
  shareBank(staff, await bodyOf(request, sharingSchema)),
);
