// What every API route shares: who is asking and from where, and how a failure is answered.

import { viewerOf, whySignedOut } from '@/lib/classroom/accounts/session.ts';
import { type Ability, type StaffAccess, staffOf } from '@/lib/classroom/classes/access.ts';
import { outageCause } from '@/lib/classroom/outage-cause.ts';
import type { Viewer } from '@/lib/classroom/records.ts';
import { untilDatabaseAnswers } from '@/lib/classroom/retry.ts';
import { refuseUnstorableText } from '@/lib/classroom/storable-text.ts';
import { log, withoutSecrets } from '@/lib/hosts/node/log.ts';
import { publicOrigin } from '@/lib/hosts/node/settings.ts';
import { Refusal, refusesRequest } from '@/lib/words/refusal.ts';
import { bytesOf } from './body.ts';

/**
 * A route in `route-types.ts` names its parameters by annotating its handler with this. Given as a type argument
 * instead, they would stop the type of the reply from being inferred.
 */
export interface Call<Params, Who = Viewer> {
  request: Request;
  params: Params;
  viewer: Who;
}

export type StaffCall<Params> = Call<Params & { class: string }> & { staff: StaffAccess };
export type TimedCall<Params> = Omit<Call<Params>, 'request'> & {
  headers: Headers;
  body: Uint8Array;
  receivedAt: Date;
};

type Handler<Params, Who, Reply> = (call: Call<Params, Who>) => Promise<Reply>;

/** `reply` is only a type: what the JSON holds when the request succeeds. */
export type JsonResponse<Reply> = Response & { readonly reply?: Reply };

type ResponseTo<Result> = [Result] extends [Response] ? Result : JsonResponse<Result>;

export const json = <Reply>(body: Reply, init: ResponseInit = {}): JsonResponse<Reply> => {
  const response = Response.json(body, init);
  response.headers.set('Cache-Control', 'no-store');
  return response;
};

export function refuseCrossSite({ method, headers }: Request): void {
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
  if (expected && expected !== viewer?.id) throw new Refusal(401, await whySignedOut(headers));
  return viewer;
}

/** What to tell the asker. Anything but a refusal of the request is logged. */
export function failureOf({ method, url }: Request, error: unknown): { status: number; message: string } {
  if (refusesRequest(error)) return error;
  log('error', 'route', { method, path: withoutSecrets(new URL(url).pathname), error });
  const cause = outageCause(error);
  if (cause) return { status: 503, message: `${cause} Tell whoever runs this site, and try again later.` };
  return { status: 500, message: 'Something went wrong on the server. Try again in a moment.' };
}

/** `handle` returns a Response, or a value to send as JSON. */
function route<Params, Reply>(handle: (request: Request, params: Params) => Promise<Reply>) {
  const respond = async (request: Request, context: { params: Promise<Params> }): Promise<Response> => {
    try {
      refuseCrossSite(request);
      const params = await context.params;
      refuseUnstorableText([params, [...new URL(request.url).searchParams]]);
      const reply = await handle(request, params);
      return reply instanceof Response ? reply : json(reply === undefined ? {} : reply);
    } catch (error) {
      const { status, message } = failureOf(request, error);
      return json({ message }, { status });
    }
  };
  return respond as (...call: Parameters<typeof respond>) => Promise<ResponseTo<Reply>>;
}

async function signedIn(request: Request): Promise<Viewer> {
  const viewer = await whoAsks(request);
  if (!viewer) throw new Refusal(401, await whySignedOut(request.headers));
  return viewer;
}

/** A route that guests may call too. */
export function forAnyone<Params = object, Reply = unknown>(handle: Handler<Params, Viewer | null, Reply>) {
  return route<Params, Reply>(async (request, params) => handle({ request, params, viewer: await whoAsks(request) }));
}

export function forSignedIn<Params = object, Reply = unknown>(handle: Handler<Params, Viewer, Reply>) {
  return route<Params, Reply>(async (request, params) => handle({ request, params, viewer: await signedIn(request) }));
}

/**
 * A route for a signed-in student's work that has a deadline. It is received once all of it is here, and before the
 * session is looked up, which a busy database could delay. It then waits for the database, so `handle` must be safe to repeat.
 */
export function forTimedWork<Params = object, Reply = unknown>(handle: (call: TimedCall<Params>) => Promise<Reply>) {
  return route<Params, Reply>(async (request, params) => {
    const [body, receivedAt] = [await bytesOf(request), new Date()];
    const call = { params, headers: request.headers, body, receivedAt };
    return untilDatabaseAnswers(async () => handle({ ...call, viewer: await signedIn(request) }));
  });
}

/** A route under `[class]`, for those of its staff who have the ability. To a stranger there is no such class. */
export function forStaff<Params = object, Reply = unknown>(
  ability: Ability,
  handle: (call: StaffCall<Params>) => Promise<Reply>,
) {
  return forSignedIn<Params & { class: string }, Reply>(async (call) =>
    handle({ ...call, staff: await staffOf(call.viewer, call.params.class, ability) }),
  );
}

/** A route for those whose account passes a test, such as `canTeach`. */
export function forThoseWho<Params = object, Reply = unknown>(
  may: (viewer: Viewer) => boolean,
  handle: Handler<Params, Viewer, Reply>,
) {
  return forSignedIn<Params, Reply>((call) => {
    if (!may(call.viewer)) throw new Refusal(403, 'Your account may not do this.');
    return handle(call);
  });
}
