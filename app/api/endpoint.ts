// What every API route shares: who is asking, from where, and with what.
import type { z } from 'zod';
import { viewerOf } from '@/lib/classroom/accounts/session.ts';
import { type Ability, type StaffAccess, staffOf } from '@/lib/classroom/classes/access.ts';
import type { Viewer } from '@/lib/classroom/records.ts';
import { Refusal } from '@/lib/classroom/refusal.ts';
import { refuseUnstorableText } from '@/lib/classroom/storable-text.ts';
import { explainFailure } from '@/lib/hosts/node/failures.ts';
import { log, withoutSecrets } from '@/lib/hosts/node/log.ts';
import { publicOrigin } from '@/lib/hosts/node/settings.ts';

/** Above the largest source that a lab accepts, however it is encoded. */
const MAX_BODY_BYTES = 1_500_000;

interface Call<Params, Who> {
  request: Request;
  params: Params;
  viewer: Who;
}

type Handler<Params, Who> = (call: Call<Params, Who>) => Promise<unknown>;

export const json = (body: unknown, init: ResponseInit = {}) => {
  const response = Response.json(body, init);
  response.headers.set('Cache-Control', 'no-store');
  return response;
};

function refuseCrossSite({ method, headers }: Request): void {
  if (method === 'GET' || method === 'HEAD') return;
  const [site, origin] = [headers.get('Sec-Fetch-Site'), headers.get('Origin')];
  // Browsers send Sec-Fetch-Site only over HTTPS and to localhost. Without either header, it is no browser.
  const ours = [publicOrigin(), `http://${headers.get('Host')}`, `https://${headers.get('Host')}`];
  const allowed = site ? site === 'same-origin' : origin === null || ours.includes(origin);
  if (!allowed) throw new Refusal(403, 'Requests from other sites are refused.');
}

async function whoAsks({ headers }: Request): Promise<Viewer | null> {
  const viewer = await viewerOf(headers);
  // A page says whose work it is sending, since someone else may have signed in from another tab.
  const expected = headers.get('Warren-User');
  if (expected === 'guest') return null;
  if (expected && expected !== viewer?.id) throw new Refusal(401, 'You have been signed out. Sign in again to go on.');
  return viewer;
}

function failure({ method, url }: Request, error: unknown): Response {
  log('error', 'route', { method, path: withoutSecrets(new URL(url).pathname), error });
  const cause = explainFailure(error);
  if (cause) return json({ message: `${cause} Tell whoever runs this site, and try again later.` }, { status: 503 });
  return json({ message: 'Something went wrong on the server. Try again in a moment.' }, { status: 500 });
}

/** `handle` returns a Response, or a value to send as JSON. */
function route<Params>(handle: (request: Request, params: Params) => Promise<unknown>) {
  return async (request: Request, context: { params: Promise<Params> }): Promise<Response> => {
    try {
      refuseCrossSite(request);
      const params = await context.params;
      refuseUnstorableText([params, [...new URL(request.url).searchParams]]);
      const reply = await handle(request, params);
      return reply instanceof Response ? reply : json(reply === undefined ? {} : reply);
    } catch (error) {
      if (error instanceof Refusal) return json({ message: error.message }, { status: error.status });
      return failure(request, error);
    }
  };
}

async function signedIn(request: Request): Promise<Viewer> {
  const viewer = await whoAsks(request);
  if (!viewer) throw new Refusal(401, 'Sign in first.');
  return viewer;
}

/** A route that guests may call too. */
export function forAnyone<Params = object>(handle: Handler<Params, Viewer | null>) {
  return route<Params>(async (request, params) => handle({ request, params, viewer: await whoAsks(request) }));
}

export function forSignedIn<Params = object>(handle: Handler<Params, Viewer>) {
  return route<Params>(async (request, params) => handle({ request, params, viewer: await signedIn(request) }));
}

/**
 * A route for a signed-in student's work that has a deadline. It is received once all of it is here, and before the
 * session is looked up, which a busy database could delay.
 */
export function forTimedWork<Params = object>(
  handle: (call: { params: Params; viewer: Viewer; body: Uint8Array; receivedAt: Date }) => Promise<unknown>,
) {
  return route<Params>(async (request, params) => {
    const [body, receivedAt] = [await bytesOf(request), new Date()];
    return handle({ params, body, receivedAt, viewer: await signedIn(request) });
  });
}

/** A route under `[class]`, for those of its staff who have the ability. To a stranger there is no such class. */
export function forStaff<Params = object>(
  ability: Ability,
  handle: (call: Call<Params & { class: string }, Viewer> & { staff: StaffAccess }) => Promise<unknown>,
) {
  return forSignedIn<Params & { class: string }>(async (call) =>
    handle({ ...call, staff: await staffOf(call.viewer, call.params.class, ability) }),
  );
}

/** A route for those whose account passes a test, such as `canTeach`. */
export function forThoseWho<Params = object>(may: (viewer: Viewer) => boolean, handle: Handler<Params, Viewer>) {
  return forSignedIn<Params>((call) => {
    if (!may(call.viewer)) throw new Refusal(403, 'Your account may not do this.');
    return handle(call);
  });
}

async function readBytes(request: Request, maxBytes: number, tooLarge: string) {
  if (Number(request.headers.get('Content-Length')) > maxBytes) throw new Refusal(413, tooLarge);
  const chunks: Uint8Array[] = [];
  const reader = request.body?.getReader();
  let size = 0;
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    size += part.value.length;
    if (size > maxBytes) throw new Refusal(413, tooLarge);
    chunks.push(part.value);
  }
  return Buffer.concat(chunks);
}

function parseJson(text: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new Refusal(400, 'The request is not JSON.');
  }
  refuseUnstorableText(value);
  return value;
}

export function checked<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const { path = [], message = '' } = result.error.issues[0] ?? {};
  // Our own messages are whole sentences. Zod's need the field's name.
  throw new Refusal(400, message.endsWith('.') ? message : `${path.join('.') || 'The request'}: ${message}.`);
}

export const bytesOf = (request: Request) =>
  readBytes(request, MAX_BODY_BYTES, `A request can be at most ${MAX_BODY_BYTES / 1e6} MB.`);

export const valueIn = <Value>(body: Uint8Array, schema: z.ZodType<Value>) =>
  checked(schema, parseJson(new TextDecoder().decode(body)));

export const bodyOf = async <Value>(request: Request, schema: z.ZodType<Value>) =>
  valueIn(await bytesOf(request), schema);

/** Reads a form with a `file` and, as JSON, its `options`: what `uploadForm` makes in the browser. */
export async function uploadOf(request: Request, maxBytes: number) {
  const tooLarge = `A file can be at most ${maxBytes / 1e6} MB.`;
  const body = await readBytes(request, maxBytes + MAX_BODY_BYTES, tooLarge);
  const headers = { 'Content-Type': request.headers.get('Content-Type') ?? '' };
  const form = await new Response(body, { headers }).formData().catch(() => undefined);
  const [file, options] = [form?.get('file'), form?.get('options')];
  if (!file || typeof file === 'string') throw new Refusal(400, 'The request holds no file.');
  if (file.size > maxBytes) throw new Refusal(413, tooLarge);
  refuseUnstorableText(file.name);
  return {
    name: file.name,
    bytes: new Uint8Array(await file.arrayBuffer()),
    options: typeof options === 'string' ? parseJson(options) : {},
  };
}

/** A file for the browser to save. The name may be a user's text. */
export function download(name: string, body: string | Uint8Array<ArrayBuffer>, type = 'text/csv; charset=utf-8') {
  const safe = name.replace(/[^\p{L}\p{M}\p{N}._]+/gu, '-').replace(/^[.-]+/, '');
  const ascii = safe.replace(/[^\w.-]/g, '_');
  const disposition = `attachment; filename="${ascii}"; filename*=UTF-8''${encodeURIComponent(safe)}`;
  return new Response(body, {
    headers: { 'Content-Type': type, 'Content-Disposition': disposition, 'Cache-Control': 'no-store' },
  });
}
