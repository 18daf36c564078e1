import { forBrowser, NOT_OPENED, redirect } from '@/app/api/browser.ts';
import { refuseCrossSite } from '@/app/api/endpoint.ts';
import { loadVisit } from '@/lib/classroom/lti/launch/visit.ts';
import { beginTrip } from '@/lib/classroom/sso/flow.ts';
import { enterPath } from '@/lib/ui/teach/lms/paths.ts';

/** Links a launch to an account that uses single sign-on. Only Warren's own page may post it. */
export const POST = forBrowser<{ launch: string }>(NOT_OPENED, async ({ request, params, fields: { secret = '' } }) => {
  refuseCrossSite(request);
  const { id } = await loadVisit(params.launch, secret);
  const { location, headers } = await beginTrip(request.headers, { next: enterPath(id), launch: { id, secret } });
  return redirect(location, headers);
});
