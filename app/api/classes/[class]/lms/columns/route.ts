import { bodyOf } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { addTotalColumn, totalColumnSchema } from '@/lib/classroom/lti/scores/columns.ts';

export const POST = forStaff('edit', async ({ request, staff }) =>
  addTotalColumn(staff, (await bodyOf(request, totalColumnSchema)).source),
);
