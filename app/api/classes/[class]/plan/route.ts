import { bodyOf, isConfirmed } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { bulkSchema, changeInBulk } from '@/lib/classroom/teaching/bulk.ts';
import { planSchema, planTerm } from '@/lib/classroom/teaching/plan.ts';

export const POST = forStaff('edit', async ({ request, staff }) => planTerm(staff, await bodyOf(request, planSchema)));

export const PATCH = forStaff('edit', async ({ request, staff }) =>
  changeInBulk(staff, await bodyOf(request, bulkSchema), isConfirmed(request)),
);
