import { bodyOf } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { canTeach } from '@/lib/classroom/accounts/roles.ts';
import { copyClass, copySchema } from '@/lib/classroom/teaching/copy-class.ts';
import { Refusal } from '@/lib/words/refusal.ts';

export const POST = forStaff('copy', async ({ request, viewer, staff }) => {
  if (!canTeach(viewer)) throw new Refusal(403, 'Your account may not make new classes.');
  return { id: (await copyClass(staff, await bodyOf(request, copySchema))).id };
});
