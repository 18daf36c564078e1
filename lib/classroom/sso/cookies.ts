// What a browser carries between the steps of signing on. It is encrypted, so nothing is stored for a stranger's request.
import { parseCookies } from 'better-auth/cookies';
import { symmetricDecodeJWT, symmetricEncodeJWT } from 'better-auth/crypto';
import type { z } from 'zod';
import { auth } from '../accounts/auth.ts';
import { redirectUri, requiredSso } from '../accounts/sso-mode.ts';

/** The client's secret is part of the key, as the site's own is in every backup. */
async function key() {
  const { issuer, clientSecret } = requiredSso();
  return `${(await (await auth()).$context).secret} ${issuer} ${clientSecret}`;
}

export function sealedCookie<Value extends object>(purpose: string, schema: z.ZodType<Value>, seconds: number) {
  const isSecure = () => redirectUri().startsWith('https:');
  // With that prefix, no other host of the same university can set it.
  const name = () => `${isSecure() ? '__Host-' : ''}warren.sso.${purpose}`;
  const write = (reply: Headers, value: string, maxAge: number) => {
    const attributes = `Path=/; Max-Age=${maxAge}; HttpOnly; SameSite=Lax${isSecure() ? '; Secure' : ''}`;
    reply.append('Set-Cookie', `${name()}=${value}; ${attributes}`);
    return reply;
  };
  return {
    set: async (reply: Headers, value: Value) =>
      write(reply, await symmetricEncodeJWT(value, await key(), purpose, seconds), seconds),
    clear: (reply: Headers) => write(reply, '', 0),
    async read(request: Pick<Headers, 'get'>): Promise<Value | undefined> {
      const sealed = parseCookies(request.get('Cookie') ?? '').get(name());
      return sealed ? schema.safeParse(await symmetricDecodeJWT(sealed, await key(), purpose)).data : undefined;
    },
  };
}
