// The site for browser tests: a production build on a new database, with the fixture courses beside the shipped one.
import { rmSync } from 'node:fs';
import { resolve } from 'node:path';

const { TEST_DATA } = process.env;
rmSync(TEST_DATA, { recursive: true, force: true });
Object.assign(process.env, { WARREN_DATA: TEST_DATA, WARREN_CONTENT: resolve('tests/fixtures/courses') });
await import('../../bin/warren.mjs');
