import { arrived } from '@/app/api/account/reply.ts';
import { bodyOf } from '@/app/api/body.ts';
import { forAnyone } from '@/app/api/endpoint.ts';
import { resetPassword, resetSchema } from '@/lib/classroom/accounts/resets.ts';

export const POST = forAnyone<{ token: string }>(async ({ request, params }) =>
  arrived(request, await resetPassword(params.token, (await bodyOf(request, resetSchema)).password)),
);
