// Tells one browser from another by a random cookie, which outlasts a session. Nothing else of the browser is read.
import { parseCookies } from 'better-auth/cookies';
import { auth } from '../accounts/auth.ts';
import { hashOf } from '../assignments/snapshots.ts';

/** The longest that browsers keep a cookie. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

async function read(request: Pick<Headers, 'get'>) {
  const { authCookies, createAuthCookie } = await (await auth()).$context;
  const { name, attributes } = createAuthCookie('browser');
  const cookies = parseCookies(request.get('Cookie') ?? '');
  const kept = cookies.get(name)?.match(/^[\da-f]{32}$/)?.[0];
  // A new id follows from the session, so that tabs which ask at once agree, and a reply that is lost changes nothing.
  const id = kept ?? hashOf(`browser ${cookies.get(authCookies.sessionToken.name)}`);
  return { name, id, isKept: kept !== undefined, isSecure: attributes.secure };
}

/** For a request that is signed in. */
export const browserOf = async (request: Pick<Headers, 'get'>) => (await read(request)).id;

/** The headers of a reply that sets the cookie. Unless it `renews` it, only in a browser that has none. */
export async function browserCookie(request: Headers, { renews = false } = {}): Promise<Headers> {
  const { name, id, isKept, isSecure } = await read(request);
  // Lax, like the session's, since a launch from an LMS arrives from another site.
  const attributes = `Path=/; Max-Age=${COOKIE_SECONDS}; HttpOnly; SameSite=Lax${isSecure ? '; Secure' : ''}`;
  return new Headers(isKept && !renews ? {} : { 'Set-Cookie': `${name}=${id}; ${attributes}` });
}
