import { z } from 'zod';
import { bodyOf } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { settleOutages } from '@/lib/classroom/attempts/outages.ts';
import { mustBeAble } from '@/lib/classroom/classes/access.ts';
import { assignmentIn } from '@/lib/classroom/teaching/assignments.ts';

const choiceSchema = z.object({ givesTimeBack: z.boolean(), seen: z.number().optional() });

export const POST = forStaff<{ assignment: string }>('extend', async ({ request, params, staff }) => {
  const assignment = await assignmentIn(staff, params.assignment);
  const choice = await bodyOf(request, choiceSchema);
  // Without that, the keys show at once.
  if (!choice.givesTimeBack) mustBeAble(staff, 'edit');
  return settleOutages(staff, assignment, choice);
});
