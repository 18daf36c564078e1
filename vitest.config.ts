import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const root = fileURLToPath(new URL('.', import.meta.url));

const ONLY_POSTGRESQL = 'tests/postgresql/*.test.ts';

/** These use a database only to hold what they are about: who may ask, the command line, files, Python or samples. */
const ONE_DATABASE_WILL_DO = /(routes|audience|demo)\.test|^tests\/(cli|authoring|python)\/|confinement/;

/** These depend most on how the databases lock and order their work. The rest run on PostgreSQL only in a thorough run. */
const ALWAYS_ON_BOTH =
  /^tests\/(term|attempts\/(?!browsers)|classroom\/(grading|operation|practice|rosters\/import|stale-forms|gradebook\/regrade)|studio\/instances)/;

/** Whether it calls `withFreshSite` or `withExamHall`, itself or through a helper in its own folder. */
function usesDatabase(path: string): boolean {
  const source = readFileSync(path, 'utf8');
  const helpers = Array.from(source.matchAll(/from '\.\/(.+\.ts)'/g), ([, name]) => `${dirname(path)}/${name}`);
  return /with(FreshSite|ExamHall)\(/.test(source) || helpers.filter(existsSync).some(usesDatabase);
}

const dataTests = readdirSync('tests', { recursive: true, encoding: 'utf8' })
  .map((path) => `tests/${path.replaceAll('\\', '/')}`)
  .filter((path) => path.endsWith('.test.ts') && usesDatabase(path) && !ONE_DATABASE_WILL_DO.test(path))
  .filter((path) => process.env.WARREN_THOROUGH || ALWAYS_ON_BOTH.test(path));

export default defineConfig({
  resolve: {
    alias: {
      '@': root,
      'next/headers': `${root}tests/support/next-headers.ts`,
      'server-only': `${root}lib/hosts/node/server-only.ts`,
      'warren/lab': `${root}lib/grader/lab-api.ts`,
    },
  },
  test: {
    globalSetup: 'tests/support/build-bundles.mjs',
    // No test reaches for PyPI.
    env: { WARREN_PIKA: process.env.WARREN_PIKA || 'installed' },
    isolate: false,
    setupFiles: ['tests/support/between-files.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: '100%',
    // Tests make much short-lived garbage, and V8's small default has it collected too often.
    execArgv: ['--max-semi-space-size=64'],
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
