// The first step of a launch: the LMS asks to log someone in, and Warren sends their browser back for a signed token.
import { z } from 'zod';
import { database } from '../../../db/database.ts';
import { Refusal } from '../../../words/refusal.ts';
import { tidied } from '../../accounts/claims.ts';
import { hashOf } from '../../accounts/links.ts';
import { checked } from '../../checked.ts';
import { newToken } from '../../classes/secrets.ts';
import { type Platform, toPlatform } from '../platforms/fields.ts';
import { toolAddresses } from '../platforms/tool.ts';
import { extended } from '../services/service.ts';
import { launchCookie } from './cookies.ts';

export const LOGIN_MS = 10 * 60_000;

const needed = (name: string) => z.string(`The login request has no “${name}”. Open Warren from a link in your LMS.`);

const loginSchema = z.object({
  iss: needed('iss'),
  login_hint: needed('login_hint'),
  lti_message_hint: z.string().optional(),
  client_id: z.string().optional(),
  lti_deployment_id: z.string().optional(),
  deployment_id: z.string().optional(),
});

async function platformFor(login: z.infer<typeof loginSchema>): Promise<Platform> {
  const { iss: issuer, client_id: clientId } = login;
  const where = { issuer, clientId: clientId || undefined };
  const all = (await (await database()).ltiPlatform.findMany({ where })).map(toPlatform);
  const deployment = login.lti_deployment_id ?? login.deployment_id ?? '';
  const [platform, rival] = all.length > 1 ? all.filter(({ deployments }) => deployments.includes(deployment)) : all;
  if (platform && !rival) return platform;
  const named = `the issuer “${tidied(issuer, 100)}”${clientId ? ` and the client id “${tidied(clientId, 100)}”` : ''}`;
  if (all.length > 1) throw new Refusal(400, `Several registrations have ${named}, and the LMS sent no client id.`);
  throw new Refusal(403, `No LMS is registered with ${named}. Warren’s administrator can register it.`);
}

export async function beginLogin(parameters: unknown, origin: string) {
  const login = checked(loginSchema, parameters);
  const platform = await platformFor(login);
  const [id, secret, nonce] = [newToken(), newToken(), newToken()];
  const expiresAt = new Date(Date.now() + LOGIN_MS);
  const data = { id, platformId: platform.id, secretHash: hashOf(secret), nonce, expiresAt };
  await (await database()).ltiLaunch.create({ data });
  const location = extended(platform.authorizationUrl, '', {
    scope: 'openid',
    response_type: 'id_token',
    response_mode: 'form_post',
    prompt: 'none',
    client_id: platform.clientId,
    redirect_uri: toolAddresses(origin).launch,
    login_hint: login.login_hint,
    ...(login.lti_message_hint !== undefined && { lti_message_hint: login.lti_message_hint }),
    state: id,
    nonce,
  });
  return { location, cookie: launchCookie(id, secret, LOGIN_MS) };
}

/** A launch holds a name and an email address, so it is not kept longer than it can be used. */
export async function forgetExpired(): Promise<void> {
  const [db, where] = [await database(), { expiresAt: { lt: new Date() } }];
  await db.ltiLaunch.deleteMany({ where });
  await db.ltiInvitation.deleteMany({ where });
}
