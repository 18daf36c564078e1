import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'acorn';
import { describe, expect, test } from 'vitest';
import { checkContent } from '@/lib/authoring/check-content.ts';
import { mutantsOf } from '@/lib/authoring/mutations.ts';
import { tempFolder } from '../support/temp-folder.ts';
import { LAB, pool, replaceIn, scaffolded } from './support.ts';

const WORKER = `await channel.prefetch(5);
await channel.assertQueue('out');
await channel.consume('in', async (message: Message) => {
  if (!message) return;
  channel.sendToQueue('out', message.content, { persistent: true });
  await channel.waitForConfirms();
  channel.ack(message);
});
channel.publish('x', '', body, {}, (error) => done(error));
await sleep(10);`;

const mutants = mutantsOf({ 'w.ts': WORKER, 'notes.txt': 'await x', 'broken.js': 'await (' });

test('each slip is one mutant, named by its kind and placed on its line', () => {
  expect(mutants.map(({ id, line }) => `${line} ${id}`)).toEqual([
    '1 w.ts drop-prefetch',
    '2 w.ts add-ttl',
    '7 w.ts ack-early',
    '5 w.ts add-expiration',
    '5 w.ts drop-persistent',
    '6 w.ts drop-await waitForConfirms',
    '6 w.ts sleep-for waitForConfirms',
    '9 w.ts add-expiration 2',
    '9 w.ts drop-confirm',
    '10 w.ts drop-await sleep',
  ]);
});

test('every mutant is a program of its own, so that none is caught for a syntax error', () => {
  for (const { source } of mutants) parse(source, { ecmaVersion: 'latest', sourceType: 'module' });
  expect(new Set(mutants.map(({ source }) => source)).size).toBe(mutants.length);
  expect(mutants[2].source).toMatch(/return;\s+channel.ack\(message\); channel.sendToQueue[\s\S]*Confirms\(\);\s+;/);
});

describe('a lab’s strength', () => {
  async function survivorsIn(dir) {
    const { remarks } = await checkContent(join(dir, LAB), {
      pool,
      cacheDir: tempFolder(),
      seeds: [1],
      withMutants: true,
    });
    return remarks.map(({ severity, message }) => `${severity} ${/"(.*)"/.exec(message)[1]}`);
  }

  test('a survivor is reported until it is recorded as harmless, and a record that is out of date is too', async () => {
    const dir = scaffolded();
    expect(await survivorsIn(dir)).toEqual([]);
    replaceIn(dir, `${LAB}/lab.yaml`, '- { queue: orders, check: keepsMessages }', '');
    expect(await survivorsIn(dir)).toEqual(['warning send.js add-expiration']);
    writeFileSync(join(dir, LAB, 'attempts/harmless.yaml'), 'send.js add-expiration: Fine.\nsend.js ack-early: Gone.');
    expect(await survivorsIn(dir)).toEqual(['warning send.js ack-early']);
  });

  test('a lab that states no timing gets only notes', async () => {
    const dir = scaffolded();
    replaceIn(dir, `${LAB}/lab.yaml`, 'timing: { networkMs: 20, diskMs: 500 }', '');
    expect(await survivorsIn(dir)).toEqual(['note send.js sleep-for waitForConfirms']);
  });
});
