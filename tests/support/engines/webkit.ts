// WebKitGTK, through classic WebDriver. It has no headless mode, so it gets a virtual screen.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import type { Driver } from './driver.ts';
import { sparePort } from './ports.ts';

const CONTROL = '\uE009';
const ANSWERS_WITHIN_MS = 120_000;

function startDriver(port: number) {
  const home = mkdtempSync(join(tmpdir(), 'warren-webkit-'));
  const env = {
    ...process.env,
    ...Object.fromEntries(['TMPDIR', 'XDG_CACHE_HOME', 'XDG_DATA_HOME'].map((name) => [name, home])),
    GDK_BACKEND: 'x11',
    // A virtual screen has no graphics card, and imitating one is slow.
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  };
  const command = ['--auto-servernum', '--server-args=-screen 0 1600x1200x24', 'WebKitWebDriver', `--port=${port}`];
  // In a group of its own, so that the screen, the driver and the browser all end together.
  const child = spawn('xvfb-run', command, { env, stdio: 'ignore', detached: true });
  const ended = once(child, 'exit');
  const kill = () => child.exitCode === null && process.kill(-child.pid);
  process.once('exit', kill);
  return async () => {
    process.off('exit', kill);
    kill();
    await ended;
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };
}

export async function launchWebKit(): Promise<Driver> {
  const port = sparePort(0);
  const stop = startDriver(port);

  async function send(path: string, body?: object, method = body ? 'POST' : 'GET') {
    const request = { method, body: JSON.stringify(body), signal: AbortSignal.timeout(ANSWERS_WITHIN_MS) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request).catch((cause) => {
      throw new Error(`WebKit did not answer ${method} ${path}`, { cause });
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}. ${value.message}`);
    return value;
  }

  async function startSession() {
    await expect(() => send('status')).toPass({ timeout: 60_000, intervals: [100] });
    return send('session', { capabilities: { alwaysMatch: { timeouts: { script: ANSWERS_WITHIN_MS } } } });
  }

  const { sessionId } = await startSession().catch(async (error) => {
    await stop();
    throw error;
  });
  const ask = (path: string, body?: object) => send(`session/${sessionId}/${path}`, body);
  const evaluate = (expression: string) => ask('execute/sync', { script: `return ${expression}`, args: [] });
  const element = async (value: string) =>
    `element/${Object.values(await ask('element', { using: 'css selector', value }))[0]}`;

  return {
    open: (url) => ask('url', { url }),
    evaluate,
    click: async (selector) => ask(`${await element(selector)}/click`, {}),
    type: async (selector, text) => ask(`${await element(selector)}/value`, { text }),
    shortcut(letter) {
      const press = (type: string) => [CONTROL, letter].map((value) => ({ type, value }));
      const actions = [...press('keyDown'), ...press('keyUp').reverse()];
      return ask('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
    async resize(width, height) {
      const toolbar = await evaluate('outerHeight - innerHeight');
      await ask('window/rect', { width, height: height + toolbar });
    },
    screenshot: async () => Buffer.from(await ask('screenshot'), 'base64'),
    close: () => send(`session/${sessionId}`, undefined, 'DELETE').finally(stop),
  };
}
