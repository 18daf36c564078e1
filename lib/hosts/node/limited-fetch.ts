// Requests to other servers, within limits of time and size. A redirect is handed back, and never followed.
import { createRemoteJWKSet, customFetch } from 'jose';
import { bundleWide } from './process-wide.ts';

const TIMEOUT_SECONDS = 15;
const MAX_BYTES = 5_000_000;
/** An unknown key id makes Warren fetch the keys again, but no more often than this. */
const REFETCH_AFTER_MS = 3000;

/** Where no whole answer comes, it throws what `failure` makes of a sentence that says why. */
export async function limitedFetch(url: string, request: RequestInit, failure: (why: string) => Error) {
  const [{ origin }, signal] = [new URL(url), AbortSignal.timeout(TIMEOUT_SECONDS * 1000)];
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    // Canvas refuses a request that does not say what sent it.
    const headers = { 'User-Agent': 'Warren', ...request.headers };
    const response = await fetch(url, { ...request, headers, signal, redirect: 'manual', cache: 'no-store' });
    for await (const chunk of response.body ?? []) {
      size += chunk.length;
      if (size > MAX_BYTES) break;
      chunks.push(chunk);
    }
    if (size <= MAX_BYTES) return { response, text: new TextDecoder().decode(Buffer.concat(chunks)) };
  } catch (error) {
    if (signal.aborted) throw failure(`${origin} did not answer within ${TIMEOUT_SECONDS} seconds.`);
    const code = ((error as Error).cause as NodeJS.ErrnoException | undefined)?.code;
    throw failure(`${origin} could not be reached${code ? ` (${code})` : ''}.`);
  }
  throw failure(`The answer of ${origin} is larger than ${MAX_BYTES / 1e6} MB.`);
}

/** The public keys at an address, which are kept for a while. Each `purpose` has its own way to `read` them. */
export const keysAt = (purpose: string, url: string, read: () => Promise<string>) =>
  bundleWide(`keys:${purpose}:${url}`, () =>
    createRemoteJWKSet(new URL(url), {
      cooldownDuration: REFETCH_AFTER_MS,
      [customFetch]: async () => new Response(await read()),
    }),
  );
