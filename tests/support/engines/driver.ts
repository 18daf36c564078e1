import { chromium } from '@playwright/test';
import { type LaunchOptions, launch } from 'puppeteer-core';
import { FIREFOX, findChromium, findProgram } from '../../../scripts/setup/browsers.mjs';
import { launchWebKit } from './webkit.ts';

/** The little that tests need of a browser. Playwright can drive neither Debian's Firefox nor its WebKit. */
export interface Driver {
  open(url: string): Promise<unknown>;
  /** Waits for the expression's value, which must be plain data. */
  evaluate(expression: string): Promise<unknown>;
  click(selector: string): Promise<unknown>;
  type(selector: string, keys: string): Promise<unknown>;
  /** Control and a letter, wherever the focus is. */
  shortcut(letter: string): Promise<unknown>;
  resize(width: number, height: number): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

async function throughPuppeteer(options: LaunchOptions): Promise<Driver> {
  const browser = await launch({ timeout: 120_000, ...options });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url, { timeout: 120_000 }),
    evaluate: (expression) => page.evaluate(expression),
    click: (selector) => page.click(selector),
    type: (selector, keys) => page.type(selector, keys),
    async shortcut(letter) {
      const key = process.platform === 'darwin' ? 'Meta' : 'Control';
      await page.keyboard.down(key);
      await page.keyboard.press(letter);
      await page.keyboard.up(key);
    },
    resize: (width, height) => page.setViewport({ width, height }),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

export const ENGINES = {
  Chromium: () =>
    throughPuppeteer({
      executablePath: findChromium() ?? chromium.executablePath(),
      args: process.getuid?.() === 0 ? ['--no-sandbox'] : [],
    }),
  Firefox: () => throughPuppeteer({ browser: 'firefox', executablePath: findProgram(...FIREFOX) }),
  WebKit: launchWebKit,
};
