// Each program's expected.txt is what it printed under Node or Python, against RabbitMQ 4.2.5. Never edit one.
import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { run } from 'warren/lab';
import { printedBy } from '@/lib/grader/example.ts';
import { findPika } from '@/lib/hosts/node/pika.ts';
import { GraderPool } from '@/lib/hosts/pool/grader-pool.ts';

const FOLDER = 'tests/sandbox/recorded-programs';
const pool = new GraderPool({ size: 1, withinMs: 60_000 });
afterAll(() => pool.close());

test.for(readdirSync(FOLDER))('%s prints what it really does', { timeout: 120_000 }, async (name, { skip }) => {
  const read = (file) => readFileSync(`${FOLDER}/${name}/${file}`, 'utf8');
  const [language, file] = name.startsWith('python-') ? ['python', 'main.py'] : ['javascript', 'main.js'];
  skip(read(file).includes('DeliveryMode') && (await findPika()).warning !== undefined, 'it needs pika 1.3');
  const log = await pool.runPrograms({ language, files: { [file]: read(file) }, steps: [run('main')], seed: 1 });
  expect(log.programs[0]).toMatchObject({ outcome: 'exited', exitCode: 0 });
  expect(printedBy(log)).toBe(read('expected.txt').trimEnd());
});
