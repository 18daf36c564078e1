// Test files take turns in one process, since loading and warming up the libraries costs more than most files' tests.
// This puts back what a file may have changed, so that none depends on those before it.
import { afterAll, vi } from 'vitest';

/** These hold nothing of a site's, and are slow to make. */
const KEPT = ['warren.graderPool'];

afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
  for (const key of Object.getOwnPropertySymbols(globalThis)) {
    if (key.description?.startsWith('warren.') && !KEPT.includes(key.description)) delete globalThis[key];
  }
  vi.resetModules();
});
