// The site for browser tests: a production build on a new database, with the fixture courses beside the shipped one.
import { appendFileSync, cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';

const { TEST_DATA } = process.env;
rmSync(TEST_DATA, { recursive: true, force: true });
// A copy, because the studio writes there.
const courses = join(TEST_DATA, 'fixture courses');
cpSync('tests/fixtures/courses', courses, { recursive: true });
Object.assign(process.env, { WARREN_DATA: TEST_DATA, WARREN_CONTENT: courses });
// No test reaches for PyPI.
process.env.WARREN_PIKA ||= 'installed';
// Tests read the administrator's link from here, as a person reads it from the terminal.
const { log } = console;
console.log = (...parts) => {
  if (String(parts).includes('/invitation/')) appendFileSync(join(TEST_DATA, 'printed.txt'), `${parts}\n`);
  log(...parts);
};
await import('../../bin/warren.mjs');
