import { bodyOf } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { resend, resendSchema } from '@/lib/classroom/lti/report.ts';

export const POST = forStaff<{ column: string }>('edit', async ({ request, params, staff }) =>
  resend(staff, params.column, await bodyOf(request, resendSchema)),
);
