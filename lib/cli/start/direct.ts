// Calls a few of the site's route handlers without going through Next. app/api/direct-routes.ts lists them.
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { finished } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { installed } from '../../hosts/node/installation.ts';

/** A larger body, or one of unknown size, goes by way of Next, where the handler reads it as it arrives. */
const MAX_BODY_BYTES = 100_000;

/** Smaller replies fit a packet or two as they are. */
const COMPRESS_FROM_BYTES = 4000;

/** Resolves at once after a quiet spell, and otherwise together with the others that come before the next opening. */
export function gathering(everyMs: number): () => Promise<void> | undefined {
  let [openedAt, next]: [number, Promise<void>?] = [-Infinity];
  const open = () => {
    [openedAt, next] = [performance.now(), undefined];
  };
  return () => {
    const waitMs = openedAt + everyMs - performance.now();
    if (next || waitMs > 0) next ??= sleep(Math.max(0, waitMs)).then(open);
    else open();
    return next;
  };
}

export interface DirectRoute {
  /** Matches the method and the path. Its named groups are the route's parameters. */
  pattern: RegExp;
  /** Holds a request until others have arrived, as those that start together share their queries. */
  gather(): Promise<void> | undefined;
  handle(request: Request, context: { params: Promise<object> }): Promise<Response>;
}

export async function loadDirectRoutes(): Promise<DirectRoute[]> {
  return (await import(pathToFileURL(installed('dist/cli/direct-routes.js')).href)).directRoutes;
}

async function toRequest(incoming: IncomingMessage): Promise<Request> {
  const chunks: Buffer[] = [];
  await finished(incoming.on('data', (chunk) => chunks.push(chunk)));
  const { method, url, headers } = incoming;
  const body = method === 'GET' ? null : Buffer.concat(chunks);
  return new Request(`http://localhost${url}`, { method, headers: headers as Record<string, string>, body });
}

async function answer(
  { gather, handle }: DirectRoute,
  params: object,
  incoming: IncomingMessage,
  outgoing: ServerResponse,
) {
  const request = await toRequest(incoming);
  await gather();
  const reply = await handle(request, { params: Promise.resolve(params) });
  const text = await reply.text();
  const isPacked =
    text.length > COMPRESS_FROM_BYTES && /\bgzip\s*(,|$)/.test(incoming.headers['accept-encoding'] ?? '');
  const body = isPacked ? await promisify(gzip)(text) : text;
  if (isPacked) outgoing.setHeader('Content-Encoding', 'gzip');
  outgoing.statusCode = reply.status;
  outgoing.setHeaders(reply.headers).setHeader('X-Content-Type-Options', 'nosniff').end(body);
}

export function servingDirectly(routes: DirectRoute[], site: RequestListener): RequestListener {
  return (request, response) => {
    const { method, url, headers } = request;
    const isSmall = !headers['transfer-encoding'] && Number(headers['content-length'] ?? 0) <= MAX_BODY_BYTES;
    for (const route of isSmall ? routes : []) {
      const params = route.pattern.exec(`${method} ${url}`)?.groups;
      // A handler turns its own failures into replies, so what is left is a browser that went away.
      if (params) return void answer(route, params, request, response).catch(() => response.destroy());
    }
    return site(request, response);
  };
}
