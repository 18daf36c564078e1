import { forBrowser, NOT_OPENED, page, redirect, visitIn } from '@/app/api/browser.ts';
import { viewerOf } from '@/lib/classroom/accounts/session.ts';
import { shortenIfWanted } from '@/lib/classroom/accounts/session-length.ts';
import { enter } from '@/lib/classroom/lti/launch/enter.ts';

export const GET = forBrowser<{ launch: string }>(NOT_OPENED, async ({ request, params, fields }) => {
  const [visit, viewer] = [await visitIn(request, params.launch), await viewerOf(request.headers)];
  const { next, notice, headers } = await enter(visit, viewer, { isOwnWindow: 'window' in fields });
  await shortenIfWanted(request.headers, headers);
  if (!notice) return redirect(next, headers);
  return page(
    { title: 'This assignment is not available', text: notice, link: { href: next, label: 'Go to the class' } },
    { headers },
  );
});
