// Runs a page's own code, without its layouts.
import { addressesWith, importFromApp } from './app-files.ts';
import { request } from './next-headers.ts';

export const PAGES = addressesWith('page.tsx');

/** Being sent to sign in counts as 401. `part` may also be `generateMetadata`. */
export async function openPage(who, page, params = {}, query = {}, part = 'default') {
  const run = (await importFromApp(`${page}/page.tsx`))[part];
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
