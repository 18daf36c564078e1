// Next compresses a file again for every browser, and a lab's editor alone is 13 MB. So its first reply is kept.
import type { OutgoingHttpHeaders, RequestListener, ServerResponse } from 'node:http';

/** Named by their hashes, and the same for everyone. */
const ASSET = /^\/(vendor|_next\/static)(\/[\w~-][\w.~-]*)+$/;
/** More than all of them together, so it matters only where one file has many spellings. */
const MAX_KEPT_BYTES = 100e6;

interface Reply {
  headers: OutgoingHttpHeaders;
  body: Buffer;
}

/** Resolves to what is sent through `response`, if that is a whole file which never changes. */
function overhear(response: ServerResponse): Promise<Reply | undefined> {
  const chunks: Buffer[] = [];
  const [write, end] = [response.write.bind(response), response.end.bind(response)];
  return new Promise((resolve) => {
    response.once('close', () => resolve(undefined));
    response.write = (chunk: Buffer | string) => {
      chunks.push(Buffer.from(chunk));
      write(chunk);
      // Others are waiting for this file, so a slow browser must not set the pace.
      return true;
    };
    response.end = (chunk?: unknown) => {
      if (typeof chunk === 'string' || Buffer.isBuffer(chunk)) response.write(chunk);
      const headers = response.getHeaders();
      const isLasting = response.statusCode === 200 && String(headers['cache-control']).includes('immutable');
      const isForAll = (headers['content-encoding'] ?? 'gzip') === 'gzip';
      resolve(isLasting && isForAll ? { headers, body: Buffer.concat(chunks) } : undefined);
      return end();
    };
  });
}

/** Answers from memory for an asset that `site` has sent before, with the same headers. */
export function keepingAssets(site: RequestListener): RequestListener {
  const replies = new Map<string, Promise<Reply | undefined>>();
  let keptBytes = 0;
  return async (request, response) => {
    const { method, url = '', headers } = request;
    const takesGzip = /\bgzip\s*(,|$)/.test(headers['accept-encoding'] ?? '');
    if (method !== 'GET' || !ASSET.test(url) || !takesGzip) return site(request, response);
    if (replies.has(url)) {
      const kept = await replies.get(url);
      if (kept)
        return void response.writeHead(200, { ...kept.headers, 'content-length': kept.body.length }).end(kept.body);
    } else if (keptBytes < MAX_KEPT_BYTES && !response.closed) {
      // What is kept goes to everyone, whatever else this browser would take.
      headers['accept-encoding'] = 'gzip';
      const overheard = overhear(response);
      replies.set(url, overheard);
      void overheard.then((reply) => {
        if (reply) keptBytes += reply.body.length;
        else replies.delete(url);
      });
    }
    return site(request, response);
  };
}
