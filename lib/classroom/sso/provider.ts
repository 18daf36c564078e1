// Warren's side of OpenID Connect's code flow, on better-auth's OAuth client. Its `genericOAuth` plugin is not used: that
// waits for the provider at start-up, takes any issuer that it names, does without an ID token, and hides why it failed.
import { authorizationCodeRequest, createAuthorizationURL } from 'better-auth/oauth2';
import { z } from 'zod';
import { isSafeAddress } from '../../hosts/node/addresses.ts';
import { limitedFetch } from '../../hosts/node/limited-fetch.ts';
import type { SsoSettings } from '../../hosts/node/sso-settings.ts';
import { Refusal } from '../../words/refusal.ts';
import { optionalText, tidied } from '../accounts/claims.ts';
import { redirectUri } from '../accounts/sso-mode.ts';

const address = z.string().refine(isSafeAddress);

const configurationSchema = z.object({
  issuer: z.string(),
  authorization_endpoint: address,
  token_endpoint: address,
  jwks_uri: address,
  userinfo_endpoint: address.optional(),
  token_endpoint_auth_methods_supported: z.array(z.string()).default(['client_secret_basic']),
  scopes_supported: z.array(z.string()).default(['profile', 'email']),
});

export type Provider = SsoSettings & z.infer<typeof configurationSchema>;

const tokensSchema = z.object({ id_token: z.string(), access_token: z.string().optional() });
const errorSchema = z.object({ error: z.string(), error_description: optionalText });

export const misconfigured = (why: string) => new Refusal(424, `${why} Tell whoever runs this site.`);

const ADVICE: Record<string, string> = {
  invalid_client: 'Whoever runs this site should check WARREN_OIDC_CLIENT_ID and WARREN_OIDC_CLIENT_SECRET.',
  unauthorized_client: 'Whoever runs this site should allow it the authorization code flow.',
  invalid_grant: 'A sign-in works once, and only for a short time. Try again.',
  access_denied: 'If you did not cancel, your account there may not be allowed to use this site.',
};

export function refusedBy(
  { name }: SsoSettings,
  { error, error_description }: { error: string; error_description?: string | null },
) {
  const said = tidied([error, error_description].filter(Boolean).join(': '), 200);
  const advice = Object.hasOwn(ADVICE, error) ? ADVICE[error] : 'If this keeps happening, tell whoever runs this site.';
  return new Refusal(403, `${name} refused, and said “${said}”. ${advice}`);
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export async function ask<Value>(sso: SsoSettings, url: string, schema: z.ZodType<Value>, request: RequestInit = {}) {
  const down = (why: string) => new Refusal(424, `${sso.name} is not answering. ${why} Try again in a few minutes.`);
  const { response, text } = await limitedFetch(url, request, down);
  const [{ ok, status }, body] = [response, parsed(text)];
  if (status >= 500 || status === 429) throw down(`It gave the status ${status}.`);
  const refusal = errorSchema.safeParse(body).data;
  if (refusal && request.method === 'POST') throw refusedBy(sso, refusal);
  if (!ok) throw misconfigured(`${url} gave the status ${status}.`);
  const { data, error } = schema.safeParse(body);
  if (!error) return data;
  const part = error.issues[0]?.path.join('.');
  throw misconfigured(`The answer of ${url} is not what OpenID Connect prescribes${part ? `, at “${part}”` : ''}.`);
}

/** Asked at each step and never at start-up, so Warren starts without the provider, and can say when it is down. */
export async function discover(sso: SsoSettings): Promise<Provider> {
  const url = `${sso.issuer.replace(/\/$/, '')}/.well-known/openid-configuration`;
  const configuration = await ask(sso, url, configurationSchema);
  if (configuration.issuer === sso.issuer) return { ...sso, ...configuration };
  throw misconfigured(
    `The provider’s issuer is “${tidied(configuration.issuer, 200)}”, and WARREN_OIDC_ISSUER is “${sso.issuer}”. They must be the same.`,
  );
}

const clientOf = ({ clientId, clientSecret }: Provider) => ({
  options: { clientId, clientSecret },
  redirectURI: redirectUri(),
});

export function authorizationUrl(
  provider: Provider,
  secrets: { state: string; nonce: string; codeVerifier: string },
  additionalParams: Record<string, string>,
): Promise<URL> {
  const scopes = ['openid', ...['profile', 'email'].filter((scope) => provider.scopes_supported.includes(scope))];
  const authorizationEndpoint = provider.authorization_endpoint;
  return createAuthorizationURL({
    id: 'sso',
    ...clientOf(provider),
    ...secrets,
    authorizationEndpoint,
    scopes,
    additionalParams,
  });
}

export async function redeem(provider: Provider, code: string, codeVerifier: string) {
  const authentication = provider.token_endpoint_auth_methods_supported.includes('client_secret_basic')
    ? 'basic'
    : 'post';
  const request = await authorizationCodeRequest({ ...clientOf(provider), code, codeVerifier, authentication });
  return ask(provider, provider.token_endpoint, tokensSchema, { method: 'POST', ...request });
}
