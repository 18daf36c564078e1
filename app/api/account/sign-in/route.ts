import { withSession } from '@/app/api/account/reply.ts';
import { bodyOf } from '@/app/api/body.ts';
import { forAnyone } from '@/app/api/endpoint.ts';
import { signIn, signInSchema } from '@/lib/classroom/accounts/accounts.ts';

export const POST = forAnyone(async ({ request }) => {
  return withSession(request, await signIn(await bodyOf(request, signInSchema), request.headers));
});
