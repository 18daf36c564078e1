import { defineConfig } from '@playwright/test';
import usual from '../../playwright.config.ts';

export default defineConfig({
  ...usual,
  testDir: '.',
  testMatch: '*.check.ts',
  outputDir: '../../test-results/every-lab',
  globalSetup: undefined,
  projects: usual.projects.slice(0, 1).map(({ use }) => ({ use })),
  workers: 1,
  timeout: 30 * 60_000,
  webServer: { ...usual.webServer, cwd: '../..' },
});
