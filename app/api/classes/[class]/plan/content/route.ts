import { bodyOf } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { itemSchema, prepare } from '@/lib/classroom/teaching/plan.ts';

export const POST = forStaff('edit', async ({ request, staff }) => {
  await prepare(staff, await bodyOf(request, itemSchema));
});
