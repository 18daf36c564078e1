import { bodyOf } from '@/app/api/body.ts';
import { forAnyone, json } from '@/app/api/endpoint.ts';
import { signIn, signInSchema } from '@/lib/classroom/accounts/accounts.ts';

export const POST = forAnyone(async ({ request }) => {
  return json({}, { headers: await signIn(await bodyOf(request, signInSchema)) });
});
