// Enough of a browser for the code that saves: its storage, its page's events and its way to the server.
import { afterEach, beforeEach, vi } from 'vitest';

export function withBrowser() {
  const browser = {
    stored: new Map<string, string>(),
    isFull: false,
    page: new EventTarget(),
    /** Whose cookie jar requests go through. With none, the network is away. */
    session: undefined,
  };
  beforeEach(() => {
    Object.assign(browser, { stored: new Map(), isFull: false, page: new EventTarget(), session: undefined });
    vi.stubGlobal('addEventListener', (type, listener, options) =>
      browser.page.addEventListener(type, listener, options),
    );
    vi.stubGlobal('fetch', async (url, { method = 'GET', body, headers }) => {
      if (!browser.session) throw new TypeError('Offline');
      const reply = await browser.session(method, url.replace('/api/', ''), body, headers);
      return Response.json(reply.body, { status: reply.status });
    });
    vi.stubGlobal('localStorage', {
      get length() {
        return browser.stored.size;
      },
      key: (index) => [...browser.stored.keys()][index],
      getItem: (key) => browser.stored.get(key) ?? null,
      removeItem: (key) => browser.stored.delete(key),
      setItem(key, text) {
        if (browser.isFull) throw new Error('QuotaExceededError');
        browser.stored.set(key, text);
      },
    });
  });
  afterEach(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });
  return browser;
}
