// Scripts, styles and fonts, sent as the build compressed them. Next would compress each file again for every browser.
import { readFileSync } from 'node:fs';
import type { RequestListener, ServerResponse } from 'node:http';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import sirv from 'sirv';

/** The folder for each address. Their files are named by their hashes, and are the same for everyone. */
const FOLDERS = { '/_next/static': '.next/static', '/vendor': 'public/vendor' };
const OPTIONS = { brotli: true, gzip: true, extensions: [], immutable: true, maxAge: 365 * 24 * 60 * 60 };

/** Only the plain spelling of a file in a versioned folder, which is what the rules for headers are written for. */
const ASSET = /^(\/_next\/static|\/vendor)((?:\/[\w~-][\w.~-]*){2,})$/;

const [LARGE_BYTES, PIECE_BYTES] = [128 * 1024, 512 * 1024];

interface HeaderRule {
  regex: string;
  headers: { key: string; value: string }[];
}

/** sirv leaves a file open when a download is broken off, and does not listen for its errors. */
function tieToFile(response: ServerResponse): void {
  response.once('pipe', (file: Readable) => {
    file.once('error', () => response.destroy());
    response.once('close', () => file.destroy());
    // Asking for this much makes it the size of every piece. Each costs a turn of the event loop.
    if (Number(response.getHeader('Content-Length')) > LARGE_BYTES) file.read(PIECE_BYTES);
  });
}

/** `root` is the built installation. A file gets the headers that next.config.mjs gives its address. */
export function sendingAssets(root: string, site: RequestListener): RequestListener {
  const manifest: { headers: HeaderRule[] } = JSON.parse(
    readFileSync(join(root, '.next/routes-manifest.json'), 'utf8'),
  );
  const rules = manifest.headers.map(({ regex, headers }) => ({ pattern: new RegExp(regex), headers }));
  const senders = new Map(Object.entries(FOLDERS).map(([at, folder]) => [at, sirv(join(root, folder), OPTIONS)]));
  return (request, response) => {
    const { method, url = '' } = request;
    const [, at = '', path] = ASSET.exec(url) ?? [];
    const send = senders.get(at);
    if (method !== 'GET' || !send || request.headers.range) return site(request, response);
    if (response.closed) return;
    for (const { headers } of rules.filter(({ pattern }) => pattern.test(url))) {
      for (const { key, value } of headers) response.setHeader(key, value);
    }
    tieToFile(response);
    request.url = path;
    send(request, response, () => {
      request.url = url;
      response.removeHeader('Cache-Control');
      site(request, response);
    });
  };
}
