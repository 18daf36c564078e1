import { withSession } from '@/app/api/account/reply.ts';
import { bodyOf } from '@/app/api/body.ts';
import { forSignedIn } from '@/app/api/endpoint.ts';
import { changePassword, passwordChangeSchema } from '@/lib/classroom/accounts/accounts.ts';

export const POST = forSignedIn(async ({ request, viewer }) => {
  const change = await bodyOf(request, passwordChangeSchema);
  return withSession(request, await changePassword(viewer, request.headers, change));
});
