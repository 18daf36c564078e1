// Who the provider says that someone is.
import { verifyProviderIdToken } from 'better-auth/oauth2';
import { decodeJwt, type JWTPayload, type JWTVerifyGetKey } from 'jose';
import { z } from 'zod';
import { keysAt } from '../../hosts/node/limited-fetch.ts';
import { NAME_FIELDS, namesIn, optionalText } from '../accounts/claims.ts';
import { ask, misconfigured, type Provider } from './provider.ts';

const keysSchema = z.object({ keys: z.array(z.looseObject({})) });

const claimsSchema = z.object({
  sub: z.string().regex(/^\P{Cc}{1,255}$/u),
  auth_time: z.number().optional().catch(undefined),
  preferred_username: optionalText,
  ...NAME_FIELDS,
});

type Claims = z.infer<typeof claimsSchema>;

/** With several audiences, `azp` says which one the token was made for. */
const isMadeFor = ({ clientId }: Provider, { aud, azp }: JWTPayload) =>
  [aud].flat().includes(clientId) && (azp ?? [aud].flat().join(' ')) === clientId;

/** better-auth says only that a token is wrong. */
function faultOf(provider: Provider, token: string, nonce: string): string {
  let claims: JWTPayload;
  try {
    claims = decodeJwt(token);
  } catch {
    return 'is not a signed JWT';
  }
  if (claims.iss !== provider.issuer) return 'names another issuer than WARREN_OIDC_ISSUER';
  if (!isMadeFor(provider, claims)) return 'has another audience than WARREN_OIDC_CLIENT_ID';
  if (claims.nonce !== nonce) return 'lacks the nonce that Warren sent';
  if (!claims.exp || !claims.iat || !claims.sub) return 'lacks “sub”, “iat” or “exp”';
  const now = Date.now() / 1000;
  if (claims.exp < now || (claims.nbf ?? 0) > now)
    return 'is not valid at this time, so one server’s clock may be wrong';
  return `has a signature that matches none of the keys at ${provider.jwks_uri}`;
}

export async function verifiedClaims(provider: Provider, token: string, nonce: string): Promise<Claims> {
  const { issuer, clientId: audience, jwks_uri: url } = provider;
  const keys = keysAt('sso', url, async () => JSON.stringify(await ask(provider, url, keysSchema)));
  // Here, a provider that is down is reported as that.
  if (!keys.fresh) await keys.reload();
  const verifyClaims = (claims: JWTPayload) => isMadeFor(provider, claims);
  const idToken = { jwks: keys as JWTVerifyGetKey, issuer, audience, verifyClaims };
  const isRight = await verifyProviderIdToken({ id: 'sso', idToken }, token, nonce);
  const claims = isRight ? claimsSchema.safeParse(decodeJwt(token)).data : undefined;
  if (claims) return claims;
  const fault = isRight ? 'has a “sub” that Warren cannot use' : faultOf(provider, token, nonce);
  throw misconfigured(`The ID token from ${provider.name} ${fault}.`);
}

/** For a new account. Many providers keep these out of the ID token. */
export async function profileOf(provider: Provider, claims: Claims, accessToken?: string) {
  let all = claims;
  if (!namesIn(claims).name && provider.userinfo_endpoint && accessToken) {
    const headers = { Authorization: `Bearer ${accessToken}` };
    // Without a name, the person is asked for one.
    const more = await ask(provider, provider.userinfo_endpoint, claimsSchema, { headers }).catch(() => undefined);
    if (more?.sub === claims.sub) all = more;
  }
  const { name, email } = namesIn(all);
  return { name, login: (all.preferred_username ?? email)?.split('@')[0] ?? null };
}
