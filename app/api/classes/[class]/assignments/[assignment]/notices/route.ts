import { z } from 'zod';
import { bodyOf } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { noticeSchema, postNotice } from '@/lib/classroom/attempts/invigilate.ts';
import { assignmentIn } from '@/lib/classroom/teaching/assignments.ts';

export const POST = forStaff<{ assignment: string }>('extend', async ({ request, params, staff }) => {
  const assignment = await assignmentIn(staff, params.assignment);
  await postNotice(staff, assignment, (await bodyOf(request, z.object({ text: noticeSchema }))).text);
});
