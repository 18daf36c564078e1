import { bodyOf } from '@/app/api/body.ts';
import { forThoseWho } from '@/app/api/endpoint.ts';
import { canTeach } from '@/lib/classroom/accounts/roles.ts';
import { classSchema, createClass } from '@/lib/classroom/teaching/create-class.ts';

export const POST = forThoseWho(canTeach, async ({ request, viewer }) => {
  const { id, code } = await createClass(viewer, await bodyOf(request, classSchema));
  return { id, code };
});
