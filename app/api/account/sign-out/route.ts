import { forAnyone, json } from '@/app/api/endpoint.ts';
import { signOut } from '@/lib/classroom/accounts/accounts.ts';
import { rememberDevice } from '@/lib/classroom/accounts/devices.ts';
import { noteSignOut } from '@/lib/classroom/sso/flow.ts';

export const POST = forAnyone(async ({ request, viewer }) => {
  const headers = await noteSignOut(await signOut(request.headers));
  // A session proves a sign-in, even one from which the browser has no device cookie.
  return json({}, { headers: viewer ? await rememberDevice(viewer.login, request.headers, headers) : headers });
});
