import { forBrowser, isInFrame, NOT_OPENED, page, redirect, withCookie } from '@/app/api/browser.ts';
import { originFor } from '@/lib/classroom/accounts/address.ts';
import { hasProbe, probeCookie } from '@/lib/classroom/lti/launch/cookies.ts';
import { beginLogin } from '@/lib/classroom/lti/launch/login.ts';

export const GET = forBrowser(NOT_OPENED, async ({ request, fields: { probed, ...login } }) => {
  // The LMS's hints work once, so find out first whether this frame may keep a cookie.
  if (isInFrame(request) && !hasProbe(request.headers)) {
    const again = `/api/lti/login?${new URLSearchParams(login)}`;
    if (!probed) return redirect(`${again}&probed=1`, withCookie(probeCookie()));
    return page({
      title: 'Warren opens in a window of its own',
      text: 'Your browser keeps no cookies for Warren inside this page.',
      link: { href: again, label: 'Open Warren', isNewWindow: true },
    });
  }
  const { location, cookie } = await beginLogin(login, originFor(request.headers));
  return redirect(location, withCookie(cookie));
});

export const POST = GET;
