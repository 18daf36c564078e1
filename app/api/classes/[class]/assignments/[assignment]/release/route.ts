import { z } from 'zod';
import { bodyOf } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { assignmentIn, changeRelease } from '@/lib/classroom/assignments/assignments.ts';

const releaseSchema = z.object({
  part: z.enum(['scores', 'answers', 'solutions']),
  when: z.enum(['held', 'released']),
});

export const POST = forStaff<{ assignment: string }>('edit', async ({ request, params, staff }) => {
  const { part, when } = await bodyOf(request, releaseSchema);
  await changeRelease(staff, await assignmentIn(staff, params.assignment), part, when);
});
