// Calls an LMS's services, with an access token that is kept while it lasts.
import { randomUUID } from 'node:crypto';
import LinkHeader from 'http-link-header';
import { z } from 'zod';
import { bundleWide } from '../../../hosts/node/process-wide.ts';
import { sign } from '../keys.ts';
import { SCOPES, type Scope } from '../names.ts';
import type { Platform } from '../platforms/fields.ts';
import { fetchJson, fetchText, LmsError, lmsErrorOnly, originsOf, parseAnswer } from './request.ts';

const MAX_PAGES = 600;
const MAX_ITEMS = 30_000;
/** The share of a token's life for which it is used. */
const USED_FOR = 0.9;

const tokenSchema = z.object({ access_token: z.string().regex(/^[!-~]+$/), expires_in: z.coerce.number().catch(300) });

const tokens = () => bundleWide('ltiTokens', () => new Map<string, { value: Promise<string>; until: number }>());

async function requestToken(platform: Platform, scope: Scope) {
  const { clientId, tokenUrl, audience } = platform;
  const body = new URLSearchParams({
    grant_type: 'client_credentials',
    client_assertion_type: 'urn:ietf:params:oauth:client-assertion-type:jwt-bearer',
    client_assertion: await sign({ iss: clientId, sub: clientId, aud: audience ?? tokenUrl, jti: randomUUID() }),
    scope: SCOPES[scope],
  });
  return fetchJson(originsOf(platform), tokenUrl, { method: 'POST', body }, tokenSchema).catch((error) => {
    const { message, status, waitMs, isAboutRequest, isThrottling } = lmsErrorOnly(error);
    const advice =
      isAboutRequest || status === 401 ? ' Check the client id, and that the LMS can fetch Warren’s keys.' : '';
    throw new LmsError(`Warren got no access token. ${message}${advice}`, isThrottling ? status : undefined, waitMs);
  });
}

const keyOf = ({ tokenUrl, clientId }: Platform, scope: Scope) => `${scope} ${clientId} ${tokenUrl}`;

/** Calls that come together share one request for it. */
function tokenFor(platform: Platform, scope: Scope): Promise<string> {
  const key = keyOf(platform, scope);
  const kept = tokens().get(key);
  if (kept && kept.until > Date.now()) return kept.value;
  const token = {
    until: Infinity,
    value: requestToken(platform, scope).then(
      ({ access_token, expires_in }) => {
        token.until = Date.now() + expires_in * 1000 * USED_FOR;
        return access_token;
      },
      (error) => {
        token.until = 0;
        throw error;
      },
    ),
  };
  tokens().set(key, token);
  return token.value;
}

interface Call {
  scope: Scope;
  url: string;
  /** The media type of the body, or else of the answer. */
  type: string;
  method?: 'POST' | 'PUT';
  body?: object;
}

export async function callService(platform: Platform, { scope, url, type, method, body }: Call) {
  const send = async (token: Promise<string>) => {
    const headers = { Authorization: `Bearer ${await token}`, [body ? 'Content-Type' : 'Accept']: type };
    return fetchText(originsOf(platform), url, { method, headers, body: JSON.stringify(body) });
  };
  const token = tokenFor(platform, scope);
  return send(token).catch((error) => {
    if (lmsErrorOnly(error).status !== 401) throw error;
    // The LMS has forgotten the token before its time.
    if (tokens().get(keyOf(platform, scope))?.value === token) tokens().delete(keyOf(platform, scope));
    return send(tokenFor(platform, scope));
  });
}

/** Every page, or an error. Part of a list must never be taken for all of it. */
export async function readList<Item>(platform: Platform, call: Call, page: z.ZodType<Item[]>): Promise<Item[]> {
  const items: Item[] = [];
  let url: string | undefined = call.url;
  for (let pages = 0; url; pages++) {
    if (pages === MAX_PAGES || items.length > MAX_ITEMS) throw new LmsError('The LMS’s list is too long to read.');
    const { text, headers } = await callService(platform, { ...call, url });
    for (const item of parseAnswer(page, text)) items.push(item);
    url = nextPage(headers.get('Link'), url);
  }
  return items;
}

function nextPage(header: string | null, url: string): string | undefined {
  try {
    const next = LinkHeader.parse(header ?? '').rel('next')[0];
    return next && new URL(next.uri, url).href;
  } catch {
    throw new LmsError('The LMS’s link to the next page of a list cannot be read.');
  }
}

/** An address may have a query of its own, as Moodle's do, so a suffix goes on its path. */
export function extended(address: string, suffix: string, query: Record<string, string> = {}): string {
  if (!URL.canParse(address)) return address;
  const url = new URL(address);
  if (suffix) url.pathname = `${url.pathname.replace(/\/$/, '')}/${suffix}`;
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
  return url.href;
}
