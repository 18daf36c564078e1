import { json } from '@/app/api/endpoint.ts';
import { originFor } from '@/lib/classroom/accounts/address.ts';
import type { Arrived } from '@/lib/classroom/accounts/arrival.ts';
import { rememberDevice } from '@/lib/classroom/accounts/devices.ts';
import { viewerOf, withCookiesOf } from '@/lib/classroom/accounts/session.ts';
import { shortenIfWanted } from '@/lib/classroom/accounts/session-length.ts';

/** A reply whose `headers` may start a session. If they do, the browser is known to that account from now on. */
export async function withSession(request: Request, headers: Headers | undefined, body = {}) {
  await shortenIfWanted(request.headers, headers);
  const viewer = headers && (await viewerOf(withCookiesOf(headers)));
  if (viewer && headers) await rememberDevice(viewer.login, request.headers, headers);
  return json(body, { headers });
}

export const arrived = (request: Request, { next, headers }: Arrived) => withSession(request, headers, { next });

export const withLink = (request: Request, path: string) => ({ link: originFor(request.headers) + path });
