// Who is asking. Every request needs this, so it reads better-auth's cookie itself, at a fraction of `getSession`'s cost.
import { createHmac, timingSafeEqual } from 'node:crypto';
import { parseCookies } from 'better-auth/cookies';
import { database } from '../../db/database.ts';
import type { User } from '../../db/generated/client.ts';
import { batched } from '../../hosts/node/batched.ts';
import { SIGNED_OUT } from '../../words/signed-out.ts';
import type { Viewer } from '../records.ts';
import { auth } from './auth.ts';
import { DISABLED } from './disabled.ts';

export const VIEWER_FIELDS = {
  id: true,
  name: true,
  username: true,
  role: true,
  isAuthor: true,
  lmsRoleUntil: true,
} as const;

export function toViewer({ username, lmsRoleUntil, ...user }: Pick<User, keyof typeof VIEWER_FIELDS>): Viewer {
  const viewer = { ...user, login: username };
  if (user.role !== 'student' || !lmsRoleUntil) return viewer;
  return lmsRoleUntil > new Date()
    ? { ...viewer, role: 'instructor', lmsRole: 'current' }
    : { ...viewer, lmsRole: 'lapsed' };
}

export async function signedToken(headers: Headers): Promise<string | undefined> {
  const { authCookies, secret } = await (await auth()).$context;
  const cookie = parseCookies(headers.get('Cookie') ?? '').get(authCookies.sessionToken.name);
  if (!cookie) return undefined;
  const token = cookie.slice(0, cookie.lastIndexOf('.'));
  const signature = createHmac('sha256', secret).update(token).digest('base64');
  const [given, right] = [Buffer.from(cookie), Buffer.from(`${token}.${signature}`)];
  return given.length === right.length && timingSafeEqual(given, right) ? token : undefined;
}

const holderOf = batched(async (tokens: string[]) => {
  const sessions = await (await database()).session.findMany({
    where: { token: { in: tokens }, expiresAt: { gt: new Date() } },
    select: { token: true, user: { select: { ...VIEWER_FIELDS, disabledAt: true } } },
  });
  return tokens.map((token) => sessions.find((session) => session.token === token)?.user);
});

export async function viewerOf(headers: Headers): Promise<Viewer | null> {
  const token = await signedToken(headers);
  const holder = token && (await holderOf(token));
  if (!holder) return null;
  // A session can begin at the very moment at which its account is disabled.
  const { disabledAt, ...user } = holder;
  return disabledAt ? null : toViewer(user);
}

/** For a request that has no viewer. */
export async function whySignedOut(headers: Headers): Promise<string> {
  const token = await signedToken(headers);
  const where = { token, user: { disabledAt: { not: null } } };
  return token && (await (await database()).session.count({ where })) ? DISABLED : SIGNED_OUT;
}

/** A request's headers as they would be with the cookies that `reply` sets. */
export const withCookiesOf = (reply: Headers) =>
  new Headers({
    Cookie: reply
      .getSetCookie()
      .map((cookie) => cookie.split(';')[0])
      .join('; '),
  });
