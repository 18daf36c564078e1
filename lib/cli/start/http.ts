// The HTTP server in front of the site.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import { NUL_REFUSAL } from '../../classroom/storable-text.ts';
import { failureJustNow } from '../../db/recent-failures.ts';
import { giveWay } from '../../hosts/node/give-way.ts';
import { installed } from '../../hosts/node/installation.ts';
import { log, withoutSecrets } from '../../hosts/node/log.ts';
import { publicOrigin } from '../../hosts/node/settings.ts';
import { Refusal } from '../../words/refusal.ts';
import { sendingAssets } from './assets.ts';
import { loadDirectRoutes, servingDirectly } from './direct.ts';
import { setPagePolicy } from './page-policy.ts';

const MAX_LOGGED_PATH = 300;
const NO_PAGE = /^\/(api|vendor|_next\/static)\//;

export async function listen(port: number, host: string): Promise<{ server: Server; port: number }> {
  // Longer than a proxy keeps an idle connection, so that none is closed just as it is reused.
  const server = createServer({ keepAliveTimeout: 75_000 });
  try {
    await once(server.listen(port, host), 'listening');
    return { server, port: (server.address() as AddressInfo).port };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') throw new Refusal(`port ${port} is in use. Choose another with --port or PORT.`);
    if (code === 'EACCES') throw new Refusal(`this user may not listen on port ${port}. Choose one above 1023.`);
    throw new Refusal(`cannot listen on "${host}" (${code}). --host takes an address of this machine.`);
  }
}

/** Next gives 500 for every page that fails, and a proxy or monitor must be able to tell an outage from a fault. */
export function tellOutageApart(response: ServerResponse): void {
  const { writeHead } = response;
  response.writeHead = (status: number, ...rest: unknown[]) =>
    Reflect.apply(writeHead, response, [status === 500 && failureJustNow() ? 503 : status, ...rest]);
}

/** A page costs as much as ten saves, and a whole hall asks for one as it hands in. */
function servingPages(site: RequestListener): RequestListener {
  return async (request, response) => {
    if (!NO_PAGE.test(request.url ?? '')) {
      setPagePolicy(request, response);
      tellOutageApart(response);
      await giveWay();
    }
    // Whoever tired of waiting and reloaded is further back in the line.
    if (!response.closed) return site(request, response);
  };
}

export async function prepareSite(hostname: string, port: number): Promise<RequestListener> {
  Object.assign(process.env, { NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1' });
  // With memory to spare, V8 would let the heap grow to four times what is in use before collecting it.
  setFlagsFromString('--heap-growing-percent=50');
  const { default: next } = await import('next');
  const site = next({ dir: installed(), hostname, port });
  await site.prepare();
  const pagesAndAssets = sendingAssets(installed(), servingPages(site.getRequestHandler()));
  return servingDirectly(await loadDirectRoutes(), pagesAndAssets);
}

/** Whether WARREN_LOG asks for a line for every request, and not only for those that fail. */
export function logsEveryRequest(): boolean {
  const chosen = process.env.WARREN_LOG?.trim() || 'errors';
  if (chosen === 'errors' || chosen === 'requests') return chosen === 'requests';
  throw new Refusal(`WARREN_LOG must be "errors" or "requests", not "${chosen}"`);
}

/** Warren has no TLS of its own, so an https address means a proxy. Anyone else could claim to be from any network. */
const hasProxy = ({ socket }: IncomingMessage) =>
  publicOrigin()?.startsWith('https:') || /^(::1$|(::ffff:)?127\.)/.test(socket.remoteAddress ?? '');

export function serving(site: Promise<RequestListener>, logsAll: boolean): RequestListener {
  return async (request, response) => {
    const [{ method, url = '' }, started] = [request, Date.now()];
    response.once('finish', () => {
      const status = response.statusCode;
      if (status < 500 && !logsAll) return;
      const path = withoutSecrets(url).slice(0, MAX_LOGGED_PATH);
      log(status < 500 ? 'info' : 'error', 'request', { method, path, status, ms: Date.now() - started });
    });
    if (!hasProxy(request)) request.headers['x-forwarded-for'] = request.socket.remoteAddress;
    // Here, so that it holds for pages as well as for the API.
    if (!url.includes('%00')) return (await site)(request, response);
    response.writeHead(400, { 'Content-Type': 'application/json' }).end(JSON.stringify({ message: NUL_REFUSAL }));
  };
}

/** Takes no new connection, and ends each open one once it has been answered, or when the time is up. */
export async function close(server: Server, withinMs: number): Promise<void> {
  const tidy = setInterval(() => server.closeIdleConnections(), 50);
  const impatient = setTimeout(() => server.closeAllConnections(), withinMs);
  await new Promise((closed) => server.close(closed));
  clearInterval(tidy);
  clearTimeout(impatient);
}
