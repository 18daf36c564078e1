import { z } from 'zod';
import { bodyOf } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { assignmentIn } from '@/lib/classroom/teaching/assignments.ts';
import { takeLatestVersion } from '@/lib/classroom/teaching/latest-version.ts';

export const POST = forStaff<{ assignment: string }>('edit', async ({ request, params, staff }) => {
  const assignment = await assignmentIn(staff, params.assignment);
  const { version } = await bodyOf(request, z.object({ version: z.string().max(64) }));
  return takeLatestVersion(staff, assignment, version);
});
