// Dynamic registration: the administrator gives an LMS a secret link, and the two exchange their settings.
import { z } from 'zod';
import { database } from '../../../db/database.ts';
import { Refusal } from '../../../words/refusal.ts';
import { optionalText, tidied } from '../../accounts/claims.ts';
import { hashOf } from '../../accounts/links.ts';
import { checked } from '../../checked.ts';
import { newToken } from '../../classes/secrets.ts';
import type { Viewer } from '../../records.ts';
import { fetchJson } from '../services/request.ts';
import { address, originOf, platformSchema } from './fields.ts';
import { insertPlatform, mustShareKeys } from './platforms.ts';
import { PRODUCTS, productOf } from './products.ts';
import { registrationRequest } from './tool.ts';

const VALID_MS = 7 * 24 * 3_600_000;
const PLATFORM = 'https://purl.imsglobal.org/spec/lti-platform-configuration';
const TOOL = 'https://purl.imsglobal.org/spec/lti-tool-configuration';

const querySchema = z.object({
  openid_configuration: z
    .string('Paste this link into your LMS, where it asks for the address of a tool’s dynamic registration.')
    .pipe(address('The address of the LMS’s configuration')),
  registration_token: z
    .string()
    .regex(/^[!-~]*$/)
    .optional(),
});

const configurationSchema = z.object({
  issuer: z.string(),
  authorization_endpoint: z.string(),
  token_endpoint: z.string(),
  jwks_uri: z.string(),
  registration_endpoint: z.string(),
  scopes_supported: z.array(z.string()).optional(),
  authorization_server: optionalText,
  [PLATFORM]: z.object({ product_family_code: optionalText }).optional(),
});

const replySchema = z.object({ client_id: z.string(), [TOOL]: z.object({ deployment_id: optionalText }).optional() });

/** Resolves to the link's path. */
export async function inviteLms({ id: userId }: Viewer): Promise<string> {
  const token = newToken();
  const data = { tokenHash: hashOf(token), userId, expiresAt: new Date(Date.now() + VALID_MS) };
  await (await database()).ltiInvitation.create({ data });
  return `/api/lti/register/${token}`;
}

const usedUp = () =>
  new Refusal(404, 'This registration link has been used or has expired. Warren’s administrator can make a new one.');

/** People are known by issuer, so a site that could name another's as its own could sign in as that one's people. */
function mustBeIssuers(url: string, issuer: string): void {
  if (URL.canParse(issuer) && new URL(url).href.startsWith(new URL(issuer).href.replace(/\/?$/, '/'))) return;
  throw new Refusal(
    400,
    `The LMS names “${tidied(issuer, 100)}” as its issuer, but its configuration is not under that address. Correct the issuer in the LMS, or register it by hand.`,
  );
}

/** Only the link lets Warren call a host that is not registered yet, and then only the LMS's own. */
export async function register(token: string, query: unknown, origin: string) {
  const db = await database();
  const where = { tokenHash: hashOf(token), expiresAt: { gt: new Date() } };
  const invitation = await db.ltiInvitation.findFirst({ where, include: { user: true } });
  if (!invitation) throw usedUp();
  const { openid_configuration: url, registration_token: bearer } = checked(querySchema, query);
  const headers = { Accept: 'application/json', ...(bearer && { Authorization: `Bearer ${bearer}` }) };

  const lms = await fetchJson([originOf(url)], url, { headers }, configurationSchema);
  mustBeIssuers(url, lms.issuer);
  const product = productOf(lms[PLATFORM]?.product_family_code ?? '');
  // Canvas serves every school's configuration from its issuer, and all the rest from the school's own host.
  const home = product === 'canvas' ? checked(address('The registration address'), lms.registration_endpoint) : url;
  const { host, origin: homeOrigin } = new URL(home);
  const known = {
    name: product === 'other' ? host : `${PRODUCTS[product]} at ${host}`.slice(0, 100),
    product,
    issuer: lms.issuer,
    authorizationUrl: lms.authorization_endpoint,
    tokenUrl: lms.token_endpoint,
    keysUrl: lms.jwks_uri,
    // Canvas gives a bare host here, and wants the token address all the same.
    audience: URL.canParse(lms.authorization_server ?? '') && product !== 'canvas' ? lms.authorization_server : null,
    origins: homeOrigin,
  };
  // Before the LMS stores anything, so that a refusal leaves nothing behind there.
  await mustShareKeys(db, checked(platformSchema.omit({ clientId: true }), known));

  const body = JSON.stringify(registrationRequest(origin, product === 'canvas', lms.scopes_supported));
  const request = { method: 'POST', body, headers: { ...headers, 'Content-Type': 'application/json' } };
  const reply = await fetchJson([homeOrigin], lms.registration_endpoint, request, replySchema);
  const fields = checked(platformSchema, {
    ...known,
    clientId: reply.client_id,
    deployments: reply[TOOL]?.deployment_id,
  });
  await db.$transaction(async (tx) => {
    if ((await tx.ltiInvitation.deleteMany({ where })).count === 0) throw usedUp();
    await insertPlatform(tx, invitation.user, fields);
  });
  return { name: fields.name, product };
}
