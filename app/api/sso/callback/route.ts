import { forBrowser, page, redirect } from '@/app/api/browser.ts';
import { NOT_SIGNED_IN, notSignedIn } from '@/app/api/sso/failure.ts';
import { shortenIfWanted } from '@/lib/classroom/accounts/session-length.ts';
import { linkVisit } from '@/lib/classroom/lti/launch/account.ts';
import { loadVisit } from '@/lib/classroom/lti/launch/visit.ts';
import { ownerProvenBy, signOn, tripOf } from '@/lib/classroom/sso/flow.ts';

export const GET = forBrowser(NOT_SIGNED_IN, async ({ request, fields }) => {
  const headers = new Headers();
  let next = '/';
  try {
    const trip = await tripOf(request.headers, headers, fields.state);
    if (!trip.launch) {
      next = trip.next;
      const location = await signOn(trip, fields, request.headers, headers);
      await shortenIfWanted(request.headers, headers);
      return redirect(location, headers);
    }
    const visit = await loadVisit(trip.launch.id, trip.launch.secret);
    await linkVisit(visit, await ownerProvenBy(trip, fields));
    if (!visit.message.linking) return redirect(trip.next, headers);
    // Links are placed from the LMS's frame, which is still open behind this window.
    return page(
      { title: 'Your account is linked', text: 'Close this window, and press “Go on” in the LMS.' },
      { headers },
    );
  } catch (error) {
    return notSignedIn(request, error, next, headers);
  }
});
