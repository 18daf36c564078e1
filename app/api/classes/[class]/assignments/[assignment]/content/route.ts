import { forStaff } from '@/app/api/endpoint.ts';
import { assignmentIn, refreshContent } from '@/lib/classroom/assignments/assignments.ts';

export const POST = forStaff<{ assignment: string }>('edit', async ({ params, staff }) =>
  refreshContent(staff, await assignmentIn(staff, params.assignment)),
);
