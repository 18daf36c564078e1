// The real oidc-provider on loopback. It insists on PKCE, and a test can spoil what it answers.
import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { decodeJwt, SignJWT } from 'jose';
import Provider from 'oidc-provider';

export const newKey = () => generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey;

const CLIENT = { client_id: 'warren', client_secret: 'a secret: with/odd+characters' };
const FORM = '<form method="post"><label>Campus id <input name="id"></label><button>Continue</button></form>';

export async function startProvider(site: string) {
  const [server, key] = [createServer(), newKey()];
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const issuer = `http://127.0.0.1:${(server.address() as { port: number }).port}`;
  const campus = {
    issuer,
    settings: {
      WARREN_URL: site,
      WARREN_OIDC_ISSUER: issuer,
      WARREN_OIDC_CLIENT_ID: CLIENT.client_id,
      WARREN_OIDC_CLIENT_SECRET: CLIENT.client_secret,
      WARREN_OIDC_NAME: 'Campus',
    },
    /** Claims by subject. */
    people: {} as Record<string, object>,
    isDown: false,
    /** Changes the answer to a request for a path. */
    spoil: {} as Record<string, (body) => unknown>,
    /** For `spoil['/token']`: the ID token with other claims, or signed by another key. */
    resigning:
      (claims, signer = key) =>
      async (body) => ({
        ...body,
        id_token: await new SignJWT({ ...decodeJwt(body.id_token), ...claims })
          .setProtectedHeader({ alg: 'ES256', kid: 'one' })
          .sign(signer),
      }),
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  const provider = new Provider(issuer, {
    clients: [{ ...CLIENT, redirect_uris: [`${site}/api/sso/callback`], id_token_signed_response_alg: 'ES256' }],
    jwks: { keys: [{ ...key.export({ format: 'jwk' }), kid: 'one' }] },
    cookies: { keys: ['test'] },
    pkce: { required: () => true },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    claims: { profile: ['name', 'preferred_username'], email: ['email'] },
    // Its own pages load a font from the internet.
    features: { devInteractions: { enabled: false } },
    findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, ...campus.people[sub] }) }),
  });
  provider.use(async (context, next) => {
    await next();
    if (campus.spoil[context.path]) context.body = await campus.spoil[context.path](context.body);
  });

  async function logIn(request, response) {
    if (request.method === 'GET') return response.setHeader('Content-Type', 'text/html').end(FORM);
    const accountId = new URLSearchParams(await text(request)).get('id');
    if (!accountId) return provider.interactionFinished(request, response, { error: 'access_denied' });
    const grant = new provider.Grant({ accountId, clientId: CLIENT.client_id });
    grant.addOIDCScope('openid profile email');
    return provider.interactionFinished(request, response, {
      login: { accountId },
      consent: { grantId: await grant.save() },
    });
  }
  const serve = provider.callback();
  server.on('request', (request, response) => {
    if (campus.isDown) request.socket.destroy();
    else void (request.url.startsWith('/interaction/') ? logIn : serve)(request, response);
  });
  return campus;
}

/** Signs in at the provider, or cancels with no `id`. Resolves to the path under /api that the browser is sent back to. */
export async function visitProvider(location: string, id = ''): Promise<string> {
  const [jar, { origin }] = [new Map(), new URL(location)];
  let url = new URL(location);
  while (url.origin === origin) {
    const form = url.pathname.startsWith('/interaction/') && { method: 'POST', body: new URLSearchParams({ id }) };
    const reply = await fetch(url, { ...form, redirect: 'manual', headers: { cookie: [...jar.values()].join('; ') } });
    for (const each of reply.headers.getSetCookie()) jar.set(each.split('=')[0], each.split(';')[0]);
    const body = await reply.text();
    if (!reply.headers.has('Location')) throw new Error(body);
    url = new URL(reply.headers.get('Location'), url);
  }
  return url.pathname.slice('/api/'.length) + url.search;
}
