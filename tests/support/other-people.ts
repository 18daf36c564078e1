import { type BrowserContext, type BrowserContextOptions, test as base, type Page } from '@playwright/test';

export const test = base.extend<{ newPage(options?: BrowserContextOptions): Promise<Page> }>({
  /** Opens someone else's browser. Left open, it would go on polling the site all through the later tests. */
  async newPage({ browser }, use) {
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});
