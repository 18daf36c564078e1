import { bodyOf } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { confirmNewcomers, newcomersSchema } from '@/lib/classroom/lti/roster/members.ts';

export const POST = forStaff('seat', async ({ request, staff }) =>
  confirmNewcomers(staff, (await bodyOf(request, newcomersSchema)).members),
);
