// The content security policy of every page. It is set here because Next's own proxy adds a tenth to a page's cost.
import type { IncomingMessage, ServerResponse } from 'node:http';

/**
 * The pages on the way in from an LMS show in its frame, and post to it. A school's own host need not be one that
 * Warren knows, so any site may frame them. They do nothing without their launch's cookie, which is kept for each site apart.
 */
const FOR_LMS = /^\/lti\/[\da-f]+(\/(account|class|links))?($|\?)/;

function pagePolicy(nonce: string, isForLms: boolean): string {
  return [
    "default-src 'self'",
    `script-src 'self' 'nonce-${nonce}'`,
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

export function setPagePolicy({ url = '', headers }: IncomingMessage, response: ServerResponse): void {
  const nonce = btoa(crypto.randomUUID());
  const policy = pagePolicy(nonce, FOR_LMS.test(url));
  // Next reads the nonce for its own scripts from the request's policy, and the layout reads it from the second header.
  Object.assign(headers, { 'content-security-policy': policy, 'warren-nonce': nonce });
  response.setHeader('Content-Security-Policy', policy);
}
