// The round trip to the provider. None of its tokens is kept.
import { z } from 'zod';
import { ssoSettings } from '../../hosts/node/sso-settings.ts';
import { Refusal } from '../../words/refusal.ts';
import { refuseIfDisabled } from '../accounts/disabled.ts';
import { ownerOf, startSession } from '../accounts/identities.ts';
import { providerOf, requiredSso } from '../accounts/sso-mode.ts';
import { newToken } from '../classes/secrets.ts';
import { sealedCookie } from './cookies.ts';
import { profileOf, verifiedClaims } from './id-token.ts';
import { welcome } from './newcomer.ts';
import { authorizationUrl, discover, misconfigured, redeem, refusedBy } from './provider.ts';

const TRIP_MINUTES = 30;
const CLOCK_TOLERANCE_MS = 60_000;

const tripSchema = z.object({
  nonce: z.string(),
  codeVerifier: z.string(),
  startedAt: z.number(),
  next: z.string(),
  /** Set when the trip is to show whose account an LMS's launch belongs to. */
  launch: z.object({ id: z.string(), secret: z.string() }).optional(),
});

type Trip = z.infer<typeof tripSchema>;

/** Each has its own, so that two tabs do not spoil each other's. */
const tripCookie = (state: string) => sealedCookie(state, tripSchema, TRIP_MINUTES * 60);
const signedOutCookie = sealedCookie('signed-out', z.object({}), 30 * 24 * 3600);

/** The provider's own session outlasts Warren's, and would let the next person at this computer straight in. */
export const noteSignOut = async (reply: Headers) => (ssoSettings() ? signedOutCookie.set(reply, {}) : reply);

export async function beginTrip(request: Headers, { next, launch }: Pick<Trip, 'next' | 'launch'>) {
  const provider = await discover(requiredSso());
  const [state, nonce, codeVerifier] = [newToken(), newToken(), newToken() + newToken()];
  const asksAgain = launch || (await signedOutCookie.read(request));
  const params = { ...(asksAgain && { prompt: 'login' }), ...(launch && { max_age: '0' }) };
  const url = await authorizationUrl(provider, { state, nonce, codeVerifier }, params);
  const trip = { nonce, codeVerifier, startedAt: Date.now(), next, launch };
  return { location: url.href, headers: await tripCookie(state).set(new Headers(), trip) };
}

/** The trip that this browser began with that state. It ends with `reply`, whatever comes of it. */
export async function tripOf(request: Headers, reply: Headers, state = ''): Promise<Trip> {
  requiredSso();
  const trip = await tripCookie(state).read(request);
  if (!trip) {
    throw new Refusal(
      401,
      `This browser has not begun this sign-in in the last ${TRIP_MINUTES} minutes, or has finished it already. Allow cookies for this site, and try again.`,
    );
  }
  tripCookie(state).clear(reply);
  return trip;
}

type Answer = Record<string, string | undefined>;

async function whoCame(trip: Trip, { code, error, error_description, iss }: Answer) {
  const sso = requiredSso();
  if (iss !== undefined && iss !== sso.issuer)
    throw misconfigured('The answer names another issuer than WARREN_OIDC_ISSUER.');
  if (error || !code) throw refusedBy(sso, { error: error || 'no code', error_description });
  const provider = await discover(sso);
  const tokens = await redeem(provider, code, trip.codeVerifier);
  const claims = await verifiedClaims(provider, tokens.id_token, trip.nonce);
  const identity = { providerId: providerOf(sso), accountId: claims.sub };
  const owner = await ownerOf(identity);
  await refuseIfDisabled(owner);
  return {
    identity,
    claims,
    owner,
    profile: () => profileOf(provider, claims, tokens.access_token),
  };
}

/** Adds its cookies to `reply`, and resolves to the page to go to. */
export async function signOn(trip: Trip, answer: Answer, request: Headers, reply: Headers): Promise<string> {
  const { identity, owner, profile } = await whoCame(trip, answer);
  signedOutCookie.clear(reply);
  if (!owner) return welcome({ identity, ...(await profile()), next: trip.next }, request, reply);
  await startSession(owner, reply);
  return trip.next;
}

/** As good as a password: they have only just signed in at the provider, so it is not the last person's session there. */
export async function ownerProvenBy(trip: Trip, answer: Answer) {
  const [{ owner, claims }, { name }] = [await whoCame(trip, answer), requiredSso()];
  if ((claims.auth_time ?? 0) * 1000 < trip.startedAt - CLOCK_TOLERANCE_MS) {
    throw new Refusal(403, `${name} did not confirm that you have just signed in. Sign out there, and try again.`);
  }
  if (owner) return owner;
  throw new Refusal(
    404,
    `You have no account here that signs in with ${name}. Open the link in your LMS again, and say that you are new.`,
  );
}
