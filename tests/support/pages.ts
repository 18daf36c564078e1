// Runs a page's own code, without its layouts. The test file must have:
//   vi.mock('next/headers', () => import('../support/next-headers.ts'));
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { request } from './next-headers.ts';

/** Every page's address, such as `/teach/[class]/roster`. */
export const PAGES = readdirSync('app', { recursive: true, encoding: 'utf8' })
  .map((path) => `/${path.replaceAll('\\', '/')}`)
  .filter((path) => path.endsWith('/page.tsx'))
  .map((path) => path.slice(0, -'/page.tsx'.length) || '/');

/** Being sent to sign in counts as 401. `part` may also be `generateMetadata`. */
export async function openPage(who, page, params = {}, query = {}, part = 'default') {
  const run = (await import(/* @vite-ignore */ resolve(`app${page}`, 'page.tsx')))[part];
  if (!run) return undefined;
  request.headers = new Headers({ cookie: who.cookie(), host: 'localhost' });
  try {
    return { status: 200, body: await run({ params: Promise.resolve(params), searchParams: Promise.resolve(query) }) };
  } catch (error) {
    const [kind, status, to] = String(error.digest).split(';');
    if (kind === 'NEXT_HTTP_ERROR_FALLBACK') return { status: Number(status) };
    if (kind === 'NEXT_REDIRECT') return { status: to.startsWith('/sign-in') ? 401 : 307, body: to };
    throw error;
  }
}
