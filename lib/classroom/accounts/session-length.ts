// How long a session lasts. better-auth's own short session is never renewed, so it could end in the middle of an exam.
import { parseCookies } from 'better-auth/cookies';
import { z } from 'zod';
import { database } from '../../db/database.ts';
import { auth, SESSION_SECONDS } from './auth.ts';
import { signedToken, withCookiesOf } from './session.ts';
import { SHORT_SESSION_COOKIE } from './short-session-cookie.ts';

/** Browsers can restore their cookies with their tabs, so the server ends a short session too. */
const SHORT_SECONDS = 24 * 60 * 60;
const RENEW_AFTER_MS = 60 * 60_000;

export const sessionLengthSchema = z.object({ endsWithBrowser: z.boolean() });

const cookiesIn = (request: Pick<Headers, 'get'>) => parseCookies(request.get('Cookie') ?? '');

const endFromNow = (endsWithBrowser: boolean) =>
  new Date(Date.now() + (endsWithBrowser ? SHORT_SECONDS : SESSION_SECONDS) * 1000);

async function sessionIn(request: Headers) {
  const token = await signedToken(request);
  const select = { expiresAt: true, endsWithBrowser: true };
  return token ? (await database()).session.findUnique({ where: { token }, select }) : null;
}

export const endsWithBrowser = async (request: Headers) => (await sessionIn(request))?.endsWithBrowser === true;

export const wantsShortSession = (request: Pick<Headers, 'get'>) => cookiesIn(request).has(SHORT_SESSION_COOKIE);

/** Starts the time of the request's session again. Resolves to `reply`, with the session's cookie in place of any other. */
export async function setSessionLength(request: Headers, endsWithBrowser: boolean, reply = new Headers()) {
  const token = await signedToken(request);
  if (!token) return reply;
  const where = { token, expiresAt: { gt: new Date() } };
  const data = { endsWithBrowser, expiresAt: endFromNow(endsWithBrowser) };
  await (await database()).session.updateMany({ where, data });

  const { name, attributes } = (await (await auth()).$context).authCookies.sessionToken;
  const others = reply.getSetCookie().filter((cookie) => !cookie.startsWith(`${name}=`));
  const own = [
    `${name}=${encodeURIComponent(cookiesIn(request).get(name) ?? '')}; Path=/; HttpOnly; SameSite=Lax`,
    ...(attributes.secure ? ['Secure'] : []),
    ...(endsWithBrowser ? [] : [`Max-Age=${SESSION_SECONDS}`]),
  ];
  reply.delete('Set-Cookie');
  for (const cookie of [...others, own.join('; ')]) reply.append('Set-Cookie', cookie);
  return reply;
}

/** Call it with every reply that may start a session. */
export async function shortenIfWanted(request: Headers, reply?: Headers, isWanted = wantsShortSession(request)) {
  if (reply && isWanted) await setSessionLength(withCookiesOf(reply), true, reply);
}

/** Extends a session that is in use. Resolves to the headers that set its cookie, if that is due. */
export async function renewSession(request: Headers): Promise<Headers> {
  const session = await sessionIn(request);
  const isDue = session && +endFromNow(session.endsWithBrowser) - +session.expiresAt > RENEW_AFTER_MS;
  return isDue ? setSessionLength(request, session.endsWithBrowser) : new Headers();
}
