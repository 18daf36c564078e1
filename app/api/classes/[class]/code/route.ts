import { bodyOf } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { changeCode, codeChangeSchema } from '@/lib/classroom/teaching/class-settings.ts';

export const PATCH = forStaff('edit', async ({ request, staff }) =>
  changeCode(staff, await bodyOf(request, codeChangeSchema)),
);
