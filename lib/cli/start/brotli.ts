// Next knows only gzip. Brotli makes the scripts of a page a seventh smaller, and every page waits for them.
import { readFile } from 'node:fs/promises';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress } from 'node:zlib';

/** One spelling for each file, whatever the file system, so that what is kept has a bound. */
const SCRIPT = /^\/_next\/static\/chunks\/([a-z0-9_-]+\.js)$/;

const HEADERS = {
  'cache-control': 'public, max-age=31536000, immutable',
  'content-encoding': 'br',
  'content-type': 'application/javascript; charset=UTF-8',
  vary: 'Accept-Encoding',
  'x-content-type-options': 'nosniff',
};

/** Sends the scripts in `chunksDir` to browsers that take Brotli. Each is compressed once, off this thread. */
export function sendingBrotli(chunksDir: string, site: RequestListener): RequestListener {
  const bodies = new Map<string, Promise<Buffer>>();
  return async (request, response) => {
    const name = SCRIPT.exec(request.url ?? '')?.[1];
    const takesBrotli = /\bbr\s*(,|$)/.test(request.headers['accept-encoding'] ?? '');
    if (request.method !== 'GET' || !name || !takesBrotli) return site(request, response);
    if (!bodies.has(name)) bodies.set(name, readFile(join(chunksDir, name)).then(promisify(brotliCompress)));
    const body = await bodies.get(name)?.catch(() => void bodies.delete(name));
    if (!body) return site(request, response);
    response.writeHead(200, { ...HEADERS, 'content-length': body.length }).end(body);
  };
}
