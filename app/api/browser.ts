// Routes that a browser is sent to, and not called by a script. They answer with a redirect or a page.
import { bytesOf } from '@/app/api/body.ts';
import { failureOf } from '@/app/api/endpoint.ts';
import { secretIn } from '@/lib/classroom/lti/launch/cookies.ts';
import { loadVisit } from '@/lib/classroom/lti/launch/visit.ts';
import { LmsError } from '@/lib/classroom/lti/services/request.ts';
import { refuseUnstorableText } from '@/lib/classroom/storable-text.ts';
import { type PlainPage, plainPage } from '@/lib/ui/site/plain-page.ts';

export function page(content: PlainPage, { status = 200, headers = new Headers() } = {}): Response {
  const nonce = btoa(crypto.randomUUID());
  headers.set('Content-Type', 'text/html; charset=utf-8');
  headers.set('Cache-Control', 'no-store');
  headers.set(
    'Content-Security-Policy',
    `default-src 'none'; script-src 'nonce-${nonce}'; style-src 'nonce-${nonce}'; base-uri 'none'`,
  );
  return new Response(plainPage(content, nonce), { status, headers });
}

export function redirect(location: string, headers = new Headers()): Response {
  headers.set('Location', location);
  headers.set('Cache-Control', 'no-store');
  return new Response(null, { status: 303, headers });
}

export const withCookie = (cookie: string) => new Headers({ 'Set-Cookie': cookie });

export const isInFrame = ({ headers }: Request) => /^i?frame$/.test(headers.get('Sec-Fetch-Dest') ?? '');

export const visitIn = ({ headers }: Request, id: string) => loadVisit(id, secretIn(headers, id));

interface Arrival<Params> {
  request: Request;
  params: Params;
  /** Of the query and, in a POST, of the form. */
  fields: Record<string, string>;
}

export function failurePage(request: Request, error: unknown, content: Omit<PlainPage, 'text'>, headers?: Headers) {
  const { status, message } =
    error instanceof LmsError ? { status: 424, message: error.message } : failureOf(request, error);
  return page({ ...content, text: message }, { status, headers });
}

/** Takes requests from other sites, so `handle` must check who is asking by other means than the session's cookie. */
export function forBrowser<Params = object>(
  failureTitle: string,
  handle: (arrival: Arrival<Params>) => Promise<Response>,
) {
  return async (request: Request, context: { params: Promise<Params> }): Promise<Response> => {
    try {
      const form = new URLSearchParams(request.method === 'POST' ? String(await bytesOf(request)) : '');
      const [params, fields] = [
        await context.params,
        Object.fromEntries([...new URL(request.url).searchParams, ...form]),
      ];
      refuseUnstorableText([params, Object.entries(fields)]);
      return await handle({ request, params, fields });
    } catch (error) {
      return failurePage(request, error, { title: failureTitle });
    }
  };
}

export const NOT_OPENED = 'This link could not be opened';
