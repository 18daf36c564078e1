import { bodyOf } from '@/app/api/body.ts';
import { forSignedIn, json } from '@/app/api/endpoint.ts';
import { sessionLengthSchema, setSessionLength } from '@/lib/classroom/accounts/session-length.ts';

export const PUT = forSignedIn(async ({ request }) => {
  const { endsWithBrowser } = await bodyOf(request, sessionLengthSchema);
  return json({}, { headers: await setSessionLength(request.headers, endsWithBrowser) });
});
