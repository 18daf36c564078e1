import { withSession } from '@/app/api/account/reply.ts';
import { bodyOf } from '@/app/api/body.ts';
import { forAnyone } from '@/app/api/endpoint.ts';
import { signUp, signUpSchema } from '@/lib/classroom/accounts/accounts.ts';

export const POST = forAnyone(async ({ request }) => {
  return withSession(request, await signUp(await bodyOf(request, signUpSchema), request.headers));
});
