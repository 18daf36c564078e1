import { bodyOf } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { markSchema, setMark } from '@/lib/classroom/gradebook/marks.ts';

export const PUT = forStaff<{ attempt: string; question: string }>('mark', async ({ request, params, staff }) =>
  setMark(staff, params.attempt, params.question, await bodyOf(request, markSchema)),
);
