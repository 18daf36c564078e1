// Every request to an LMS goes through here: to its own hosts only, and within limits of time and size.
import { z } from 'zod';
import { isSafeAddress } from '../../../hosts/node/addresses.ts';
import { limitedFetch } from '../../../hosts/node/limited-fetch.ts';
import { tidied } from '../../accounts/claims.ts';
import { originOf, type Platform } from '../platforms/fields.ts';

const LONGEST_QUOTE = 200;

/** Its message is for staff to read. `status` is absent when no usable answer came. */
export class LmsError extends Error {
  override name = 'LmsError';

  constructor(
    message: string,
    readonly status?: number,
    /** How long the LMS asked to be left alone. */
    readonly waitMs = 0,
  ) {
    super(message);
  }

  /** Canvas throttles with 403. */
  get isThrottling(): boolean {
    return this.status === 429 || this.status === 403;
  }

  /** The fault lies with this one request, and others may work. */
  get isAboutRequest(): boolean {
    return this.status !== undefined && this.status < 500 && ![401, 403, 408, 429].includes(this.status);
  }
}

/** For `catch`: hands back what the LMS caused, and lets Warren's own faults through. */
export function lmsErrorOnly(error: unknown): LmsError {
  if (error instanceof LmsError) return error;
  throw error;
}

export const originsOf = ({ issuer, authorizationUrl, tokenUrl, keysUrl, origins }: Platform) =>
  [issuer, authorizationUrl, tokenUrl, keysUrl, ...origins].filter(isSafeAddress).map(originOf);

function waitAskedBy({ headers }: Response): number {
  const asked = headers.get('Retry-After') ?? '';
  return (/^\d+$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - Date.now()) || 0;
}

function refusalIn(response: Response, text: string): LmsError {
  const { status, statusText } = response;
  if (status < 400) return new LmsError('The LMS answered with a redirect, which Warren does not follow.');
  const quote = tidied(/^\s*</.test(text) || !text ? statusText : text, LONGEST_QUOTE);
  return new LmsError(`The LMS answered ${status}${quote && `: “${quote}”`}.`, status, waitAskedBy(response));
}

export async function fetchText(origins: string[], url: string, request: RequestInit) {
  if (!isSafeAddress(url)) throw new LmsError('The LMS gave an address that does not start with https://.');
  const origin = originOf(url);
  if (!origins.includes(origin)) {
    throw new LmsError(
      `Warren does not call ${origin}, which is not an address of this LMS. If it is one, Warren’s administrator can add it to the LMS’s settings.`,
    );
  }
  const { response, text } = await limitedFetch(url, request, (why) => new LmsError(why));
  if (!response.ok) throw refusalIn(response, text);
  return { text, headers: response.headers };
}

export function parseAnswer<Value>(schema: z.ZodType<Value>, text: string): Value {
  try {
    return schema.parse(JSON.parse(text));
  } catch (error) {
    const part = error instanceof z.ZodError ? error.issues[0]?.path.join('.') : '';
    throw new LmsError(`The LMS’s answer is not what LTI prescribes${part ? `, at “${tidied(part)}”` : ''}.`);
  }
}

export async function fetchJson<Value>(origins: string[], url: string, request: RequestInit, schema: z.ZodType<Value>) {
  return parseAnswer(schema, (await fetchText(origins, url, request)).text);
}
