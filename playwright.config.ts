import { join } from 'node:path';
import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/setup/browsers.mjs';

const port = process.env.WARREN_TEST_PORT ?? '23456';
const baseURL = `http://localhost:${port}`;

/** These are about the sandbox's limits, or a whole visit, so they get Chromium just as people have it. */
const AS_IT_COMES = /(engines|journey|python|sandbox)\.spec/;

const launchOptions = { executablePath: findChromium() };

export default defineConfig({
  testDir: 'tests/browser',
  globalSetup: './tests/support/first-administrator.ts',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  grepInvert: process.env.WARREN_THOROUGH ? undefined : /@thorough/,
  reporter: 'list',
  // Generous, so that a busy machine makes tests slow and not flaky.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL,
    viewport: { width: 1440, height: 900 },
    screenshot: 'only-on-failure',
  },
  projects: [
    { name: 'stock', testMatch: AS_IT_COMES, use: { launchOptions } },
    {
      name: 'lean',
      testIgnore: AS_IT_COMES,
      // Every test starts with an empty cache and is over in seconds, too soon for compressing or optimising to pay.
      use: {
        launchOptions: { ...launchOptions, args: ['--js-flags=--liftoff-only', '--disable-gpu'] },
        extraHTTPHeaders: { 'Accept-Encoding': 'identity' },
      },
    },
  ],
  webServer: {
    command: `node tests/support/serve.mjs start --port ${port}`,
    url: `${baseURL}/api/health`,
    timeout: 600_000,
    gracefulShutdown: { signal: 'SIGTERM', timeout: 10_000 },
    env: { TEST_DATA: join(import.meta.dirname, 'dist/browser-tests', port), WARREN_URL: '', DATABASE_URL: '' },
  },
});
