import { test } from '@playwright/test';

/** One of the two ports, just above the site's, that this Playwright worker has to itself. */
export function sparePort(which: 0 | 1): number {
  const { project, parallelIndex } = test.info();
  return Number(new URL(project.use.baseURL).port) + 1 + 2 * parallelIndex + which;
}
