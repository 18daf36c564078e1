import { failurePage } from '@/app/api/browser.ts';

export const NOT_SIGNED_IN = 'You could not be signed in';

export function notSignedIn(request: Request, error: unknown, next: string, headers?: Headers): Response {
  const link = { href: `/sign-in?${new URLSearchParams({ next })}`, label: 'Back to signing in' };
  return failurePage(request, error, { title: NOT_SIGNED_IN, link }, headers);
}
