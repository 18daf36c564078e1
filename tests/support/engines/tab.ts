// A page in any engine, whose parts are found by role, label and text.
import { writeFile } from 'node:fs/promises';
import { inspect } from 'node:util';
import { test as base, expect } from '@playwright/test';
import { buildSync } from 'esbuild';
import { absenceOf } from '../../../scripts/setup/browsers.mjs';
import { type Driver, ENGINES } from './driver.ts';

const PATIENTLY = { timeout: 60_000, intervals: [100, 250] };

/** Unlike JSON, this can write a regular expression or Infinity. */
const literal = (value: unknown) => inspect(value, { depth: null, maxArrayLength: null, maxStringLength: null });

let bundled: string | undefined;

function inPageScript(): string {
  bundled ??= buildSync({
    entryPoints: ['tests/support/engines/in-page.ts'],
    bundle: true,
    minify: true,
    globalName: 'inPage',
    write: false,
  }).outputFiles[0].text;
  return `(() => { ${bundled}; window.inPage = inPage; })()`;
}

class Part {
  constructor(
    private readonly tab: Tab,
    private readonly steps: unknown[][],
  ) {}

  private within = (...step: unknown[]) => new Part(this.tab, [...this.steps, step]);
  role = (role: string, name?: string | RegExp) => this.within('role', role, { name });
  button = (name: string | RegExp) => this.role('button', name);
  label = (text: string | RegExp) => this.within('label', text);
  text = (text: string | RegExp) => this.within('text', text);
  css = (selector: string) => this.within('css', selector);

  /** Runs `work` on the element, in the page. It throws if there is none. */
  read(work: (element: HTMLElement) => unknown) {
    return this.tab.run(`() => (${work})(inPage.find(${literal(this.steps)}))`);
  }

  private whenReady(act: (selector: string) => Promise<unknown>) {
    return expect(async () => act(await this.read((element) => inPage.aimAt(element)))).toPass(PATIENTLY);
  }

  click = () => this.whenReady((selector) => this.tab.driver.click(selector));
  type = (keys: string) => this.whenReady((selector) => this.tab.driver.type(selector, keys));
  scrollTo = () => this.whenReady(async () => {});

  /** Waits until it is there, with this text. */
  async shows(text: string | RegExp = /^/, timeout = PATIENTLY.timeout) {
    await expect(async () => {
      expect((await this.read((element) => element.textContent)).replaceAll('\u00a0', ' ')).toMatch(text);
    }).toPass({ ...PATIENTLY, timeout });
  }
}

export class Tab {
  readonly page = new Part(this, []);

  constructor(
    readonly driver: Driver,
    readonly site: string,
  ) {}

  async open(path: string) {
    await this.driver.open(new URL(path, this.site).href);
  }

  /** Runs a function in the page. Its value travels as JSON text, which no driver rounds or reorders. */
  async run(work, ...values) {
    const call = `(async () => JSON.stringify([await (${work})(...${literal(values)})]))()`;
    const reply = await this.driver.evaluate(`window.inPage ? ${call} : null`).catch((error) => {
      // WebKit's driver gives a script up if a page or a frame unloads meanwhile.
      if (!/before the unload event/.test(error.message)) throw error;
    });
    if (reply) return JSON.parse(reply)[0];
    await this.driver.evaluate(inPageScript());
    return this.run(work, ...values);
  }

  /** Only on request, because WebKit's driver sometimes never answers for one. */
  async photograph(name: string) {
    if (!process.env.WARREN_SCREENSHOTS) return;
    await writeFile(base.info().outputPath(`${name}.png`), await this.driver.screenshot());
  }
}

/** A `test` whose `tab` is in this engine. An absent engine is skipped, except in CI. */
export const testIn = (engine: keyof typeof ENGINES) =>
  base.extend<{ tab: Tab }>({
    async tab({ baseURL }, use, info) {
      const absence = absenceOf(engine);
      if (absence && process.env.CI) throw new Error(absence);
      info.skip(Boolean(absence), absence);
      const tab = new Tab(await ENGINES[engine](), baseURL);
      try {
        await tab.driver.resize(1366, 768);
        await use(tab);
        if (info.status !== info.expectedStatus) await tab.photograph('failure');
      } finally {
        await tab.driver.close();
      }
    },
  });
