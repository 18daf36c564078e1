// Cookies that come back in an LMS's frame and on its POST, even where third-party cookies are blocked.
import { parseCookies } from 'better-auth/cookies';

const PROBE = '__Host-warren.lti';
const PROBE_SECONDS = 24 * 3600;

const cookie = (name: string, value: string, seconds: number) =>
  `${name}=${value}; Path=/; Max-Age=${seconds}; HttpOnly; Secure; SameSite=None; Partitioned`;

const cookieIn = (request: Pick<Headers, 'get'>, name: string) => parseCookies(request.get('Cookie') ?? '').get(name);

/** Each launch has its own, so that two tabs do not spoil each other's. */
export const launchCookie = (id: string, secret: string, ms: number) => cookie(`${PROBE}.${id}`, secret, ms / 1000);

export const secretIn = (request: Pick<Headers, 'get'>, id: string) => cookieIn(request, `${PROBE}.${id}`);

/** Shows whether the browser keeps such cookies at all. */
export const probeCookie = () => cookie(PROBE, '1', PROBE_SECONDS);

export const hasProbe = (request: Headers) => cookieIn(request, PROBE) !== undefined;
