// A real `warren start` of a test's own, for settings that the shared site cannot have.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { expect } from '@playwright/test';

export const SOON = { timeout: 200_000, intervals: [100] };

export async function startWarren(env, port = 0) {
  const courses = resolve('tests/fixtures/courses');
  const child = spawn(process.execPath, ['bin/warren.mjs', 'start', '--port', String(port)], {
    env: { ...process.env, WARREN_URL: '', WARREN_PIKA: 'installed', WARREN_CONTENT: courses, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [exited, warren] = [once(child, 'exit'), { printed: '' }];
  child.stdout.on('data', (text) => Object.assign(warren, { printed: warren.printed + text }));
  return Object.assign(warren, {
    async find(pattern: RegExp) {
      await expect.poll(() => warren.printed, SOON).toMatch(pattern);
      return pattern.exec(warren.printed)[1];
    },
    async kill() {
      child.kill('SIGKILL');
      await exited;
    },
  });
}
