import { once } from 'node:events';
import { Agent, type IncomingMessage, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { computeCacheBustingSearchParam } from 'next/dist/shared/lib/router/utils/cache-busting-search-param.js';

const RETRY_MS = 3000;

export type Kind = 'save' | 'page' | 'file' | 'other';

export interface Tally {
  /** From the first try to the answer. `at` is when that try was sent, by `performance.now()`. */
  timings: { kind: Kind; at: number; ms: number }[];
  /** Replies that were neither a success nor a broken connection. */
  errors: string[];
  retries: number;
}

const kindOf = (method: string, path: string): Kind =>
  method === 'PUT' ? 'save' : /^\/(vendor|_next)\//.test(path) ? 'file' : path.startsWith('/api/') ? 'other' : 'page';

/** One student's connections and cookies. It shares the server's cores, so it unpacks only what it is asked to read. */
export class Browser {
  /** It drops an idle connection before the server does. */
  private readonly agent = new Agent({ keepAlive: true, maxSockets: 6, timeout: 60_000 });
  private readonly cookies = new Map<string, string>();

  constructor(
    private readonly nextPort: () => number,
    private readonly tally: Tally,
  ) {}

  /** Like the attempt's page, tries again when the connection fails. Resolves to a way to read the reply. */
  async call(method: string, path: string, body?: object, headers = {}): Promise<() => string> {
    const at = performance.now();
    for (;;) {
      try {
        const { status, read } = await this.send(method, path, body, headers);
        if (status === 200) this.tally.timings.push({ kind: kindOf(method, path), at, ms: performance.now() - at });
        else this.tally.errors.push(`${status} for ${method} ${path}: ${read().slice(0, 100)}`);
        return read;
      } catch {
        this.tally.retries++;
        await sleep(RETRY_MS);
      }
    }
  }

  /** Asks for a page as Next's router does. Without `routerState`, that is all of it, as in a refresh. */
  async navigate(path: string, routerState?: string) {
    const hash = await computeCacheBustingSearchParam(undefined, undefined, routerState, undefined);
    const headers = { rsc: '1', ...(routerState && { 'next-router-state-tree': routerState }) };
    return this.call('GET', `${path}?_rsc${hash && `=${hash}`}`, undefined, headers);
  }

  private async send(method: string, path: string, body: object | undefined, own: object) {
    const cookie = [...this.cookies.values()].join('; ');
    const headers = { ...own, cookie, 'accept-encoding': 'gzip, deflate, br, zstd' };
    const sent = request({ host: '127.0.0.1', port: this.nextPort(), agent: this.agent, method, path, headers });
    sent.on('error', () => {}).end(JSON.stringify(body));
    const [response] = (await once(sent, 'response')) as [IncomingMessage];
    const chunks: Buffer[] = [];
    response.on('data', (chunk) => chunks.push(chunk));
    await once(response, 'end');
    for (const line of response.headers['set-cookie'] ?? []) {
      this.cookies.set(line.slice(0, line.indexOf('=')), line.split(';')[0] ?? '');
    }
    const isPacked = response.headers['content-encoding'] === 'gzip';
    const read = () => String(isPacked ? gunzipSync(Buffer.concat(chunks)) : Buffer.concat(chunks));
    return { status: response.statusCode, read };
  }
}
