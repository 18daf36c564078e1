import { bodyOf } from '@/app/api/body.ts';
import { forStaff, type StaffCall } from '@/app/api/endpoint.ts';
import { markSchema, setMark } from '@/lib/classroom/gradebook/marks.ts';

type Params = { attempt: string; question: string };

export const PUT = forStaff('mark', async ({ request, params, staff }: StaffCall<Params>) =>
  setMark(staff, params.attempt, params.question, await bodyOf(request, markSchema)),
);
