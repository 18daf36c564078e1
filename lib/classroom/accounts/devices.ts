// Wrong passwords from strangers must not keep an account's owner out. So a browser that has signed in to it before,
// or that has an unlock code from staff, gets an allowance of guesses of its own.
// https://owasp.org/www-community/Slow_Down_Online_Guessing_Attacks_with_Device_Cookies
import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { parseCookies } from 'better-auth/cookies';
import { database } from '../../db/database.ts';
import { codeAsStored, codeFrom } from '../classes/secrets.ts';
import { auth } from './auth.ts';

/** A computer in a lab is shared. */
const ACCOUNTS_REMEMBERED = 50;
/** The longest that browsers keep a cookie. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;
/** A code works in the period in which it was made, and in the next. */
const CODE_PERIOD_MS = 15 * 60_000;
/** Too long to guess, since a limit on guesses is just what it has to get round. */
const CODE_LENGTH = 12;

const isSame = (a: string, b: string) =>
  Buffer.byteLength(a) === Buffer.byteLength(b) && timingSafeEqual(Buffer.from(a), Buffer.from(b));

/** Signs with the password's hash too, so that a new password makes every other browser a stranger again. */
async function signerFor(login: string) {
  const account = await (await database()).account.findFirst({
    where: { providerId: 'credential', user: { username: login } },
  });
  if (!account) return undefined;
  const { secret } = await (await auth()).$context;
  const { userId, password } = account;
  const sign = (text: string) => createHmac('sha256', secret).update(`${userId} ${password} ${text}`).digest();
  const tokenFor = (nonce: string) => `${nonce}.${sign(`device ${nonce}`).subarray(0, 16).toString('base64url')}`;
  return {
    userId,
    newToken: () => tokenFor(randomBytes(9).toString('base64url')),
    isToken: (token: string) => isSame(token, tokenFor(token.split('.')[0] ?? '')),
    codeAt: (time: number) => codeFrom(sign(`unlock ${Math.floor(time / CODE_PERIOD_MS)}`).subarray(0, CODE_LENGTH)),
  };
}

async function deviceCookie(request: Headers) {
  const { name, attributes } = (await (await auth()).$context).createAuthCookie('devices');
  const tokens =
    parseCookies(request.get('Cookie') ?? '')
      .get(name)
      ?.split('~') ?? [];
  return { name, isSecure: attributes.secure, tokens: tokens.slice(0, ACCOUNTS_REMEMBERED) };
}

/** The target that this request's guesses at the password count against. */
export async function guessTarget(login: string, request: Headers, unlockCode = ''): Promise<string> {
  const [signer, { tokens }] = await Promise.all([signerFor(login), deviceCookie(request)]);
  const codes = signer ? [Date.now(), Date.now() - CODE_PERIOD_MS].map(signer.codeAt) : [];
  if (codes.some((code) => isSame(code, codeAsStored(unlockCode)))) return `unlock-code:${signer?.userId}`;
  const token = signer && tokens.find(signer.isToken);
  return token ? `device:${token.split('.')[0]}:${signer.userId}` : `password:${login}`;
}

/** Adds to `reply` the cookie by which this browser is known to the account. */
export async function rememberDevice(login: string, request: Headers, reply: Headers): Promise<Headers> {
  const [signer, { name, isSecure, tokens }] = await Promise.all([signerFor(login), deviceCookie(request)]);
  if (!signer) return reply;
  const own = tokens.find(signer.isToken) ?? signer.newToken();
  const others = tokens.filter((token) => token !== own && /^[\w-]{12}\.[\w-]{22}$/.test(token));
  const value = [own, ...others].slice(0, ACCOUNTS_REMEMBERED).join('~');
  const attributes = `Path=/api/account; Max-Age=${COOKIE_SECONDS}; HttpOnly; SameSite=Strict${isSecure ? '; Secure' : ''}`;
  reply.append('Set-Cookie', `${name}=${value}; ${attributes}`);
  return reply;
}

export const unlockCodeFor = async (login: string) => (await signerFor(login))?.codeAt(Date.now());
