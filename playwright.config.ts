import { join } from 'node:path';
import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/setup/chromium.mjs';

const port = process.env.WARREN_TEST_PORT ?? '23456';
const baseURL = `http://localhost:${port}`;

export default defineConfig({
  testDir: 'tests/browser',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  // Generous, so that a busy machine makes tests slow and not flaky.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL,
    viewport: { width: 1440, height: 900 },
    launchOptions: { executablePath: findChromium() },
    screenshot: 'only-on-failure',
  },
  webServer: {
    command: `node tests/support/serve.mjs start --port ${port}`,
    url: `${baseURL}/api/health`,
    timeout: 600_000,
    gracefulShutdown: { signal: 'SIGTERM', timeout: 10_000 },
    env: { TEST_DATA: join(import.meta.dirname, 'dist/browser-tests', port), WARREN_URL: '', DATABASE_URL: '' },
  },
});
