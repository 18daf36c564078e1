import { type NextRequest, NextResponse } from 'next/server';

/**
 * The pages on the way in from an LMS show in its frame, and post to it. A school's own host need not be one that
 * Warren knows, so any site may frame them. They do nothing without their launch's cookie, which is kept for each site apart.
 */
const FOR_LMS = /^\/lti\/[\da-f]+(\/(account|class|links))?$/;

function pagePolicy(nonce: string, isForLms: boolean): string {
  // React's development build rebuilds server stack traces with eval.
  const development = process.env.NODE_ENV === 'development' ? " 'unsafe-eval'" : '';
  return [
    "default-src 'self'",
    `script-src 'self' 'nonce-${nonce}'${development}`,
    // Monaco, mermaid and highlighted code all set styles inline.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "font-src 'self' data:",
    "worker-src 'self'",
    "object-src 'none'",
    "base-uri 'none'",
    ...(isForLms ? ['form-action *', 'frame-ancestors *'] : ["form-action 'self'", "frame-ancestors 'none'"]),
  ].join('; ');
}

export function proxy(request: NextRequest) {
  const nonce = btoa(crypto.randomUUID());
  const policy = pagePolicy(nonce, FOR_LMS.test(request.nextUrl.pathname));
  // Next reads the nonce for its own scripts from the request's policy, and the layout reads it from the second header.
  const headers = new Headers(request.headers);
  headers.set('Content-Security-Policy', policy);
  headers.set('Warren-Nonce', nonce);
  const response = NextResponse.next({ request: { headers } });
  response.headers.set('Content-Security-Policy', policy);
  return response;
}

export const config = { matcher: '/((?!api/|vendor/|_next/static/).*)' };
