import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const root = fileURLToPath(new URL('.', import.meta.url));

const ONLY_POSTGRESQL = 'tests/postgresql/*.test.ts';

/** These use a database only to hold what they are about: who may ask, the command line, or files. */
const ONE_DATABASE_WILL_DO = /routes\.test|^tests\/(cli|authoring)\/|confinement/;

/** Those that use a database. */
const dataTests = readdirSync('tests', { recursive: true, encoding: 'utf8' })
  .map((path) => `tests/${path.replaceAll('\\', '/')}`)
  .filter((path) => path.endsWith('.test.ts') && readFileSync(path, 'utf8').includes('withFreshSite('))
  .filter((path) => !ONE_DATABASE_WILL_DO.test(path));

export default defineConfig({
  resolve: { alias: { '@': root, 'warren/lab': `${root}lib/grader/lab-api.ts` } },
  test: {
    globalSetup: 'tests/support/build-runtime.mjs',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: '100%',
    projects: [
      { extends: true, test: { name: 'sqlite', include: ['tests/**/*.test.ts'], exclude: [ONLY_POSTGRESQL] } },
      {
        extends: true,
        test: {
          name: 'postgresql',
          include: [...dataTests, ONLY_POSTGRESQL],
          globalSetup: 'tests/support/start-postgresql.mjs',
        },
      },
    ],
  },
});
