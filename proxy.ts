import { type NextRequest, NextResponse } from 'next/server';

function pagePolicy(nonce: string): string {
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
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}

export function proxy(request: NextRequest) {
  const nonce = btoa(crypto.randomUUID());
  const policy = pagePolicy(nonce);
  // Next reads the nonce for its own scripts from the request's policy, and the layout reads it from the second header.
  const headers = new Headers(request.headers);
  headers.set('Content-Security-Policy', policy);
  headers.set('Warren-Nonce', nonce);
  const response = NextResponse.next({ request: { headers } });
  response.headers.set('Content-Security-Policy', policy);
  return response;
}

export const config = { matcher: '/((?!api/|vendor/|_next/static/).*)' };
