import { forBrowser, redirect } from '@/app/api/browser.ts';
import { NOT_SIGNED_IN, notSignedIn } from '@/app/api/sso/failure.ts';
import { safeNext } from '@/lib/classroom/accounts/next-path.ts';
import { beginTrip } from '@/lib/classroom/sso/flow.ts';

export const GET = forBrowser(NOT_SIGNED_IN, ({ request, fields }) => {
  const next = safeNext(fields.next);
  return beginTrip(request.headers, { next }).then(
    ({ location, headers }) => redirect(location, headers),
    (error) => notSignedIn(request, error, next),
  );
});
