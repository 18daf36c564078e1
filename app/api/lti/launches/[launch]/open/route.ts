import { forBrowser, NOT_OPENED, redirect, withCookie } from '@/app/api/browser.ts';
import { refuseCrossSite } from '@/app/api/endpoint.ts';
import { VISIT_MS } from '@/lib/classroom/lti/launch/accept.ts';
import { launchCookie } from '@/lib/classroom/lti/launch/cookies.ts';
import { loadVisit } from '@/lib/classroom/lti/launch/visit.ts';

/** Carries a launch from the LMS's frame into a new window, whose cookies are apart. Only Warren's own page may post it. */
export const POST = forBrowser<{ launch: string }>(NOT_OPENED, async ({ request, params, fields: { secret = '' } }) => {
  refuseCrossSite(request);
  const { id } = await loadVisit(params.launch, secret);
  return redirect(`/api/lti/launches/${id}/enter?window`, withCookie(launchCookie(id, secret, VISIT_MS)));
});
