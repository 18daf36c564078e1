import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { loadLab } from '../../lib/content/labs/load-lab.ts';
import { sideBySide } from '../../lib/grader/story/plain-stories.ts';
import { GraderPool } from '../../lib/hosts/pool/grader-pool.ts';
import { SMALL_LAB } from '../support/labs.ts';
import { tempFolder } from '../support/temp-folder.ts';

const load = (files) => loadLab(tempFolder(files), tempFolder());

function poolWith(options) {
  const pool = new GraderPool(options);
  onTestFinished(() => pool.close());
  return pool;
}

test('answers graded at once each get their own result', async () => {
  const lab = await load(SMALL_LAB);
  const pool = poolWith({ size: 2 });
  const answers = [lab.solution, lab.starter, { 'send.js': 'while (true);' }, {}, lab.solution];
  const grades = await Promise.all(answers.map((files, seed) => pool.grade({ lab, files, seed })));
  expect(grades.map(({ passed, seed }) => [seed, passed])).toEqual([
    [0, true],
    [1, false],
    [2, false],
    [3, false],
    [4, true],
  ]);
});

test('a right answer that runs out of real time is tried again alone, and passes', async () => {
  const lab = await load(SMALL_LAB);
  expect(
    await poolWith({ size: 2, withinMs: 0, aloneWithinMs: 50_000 }).grade({ lab, files: lab.solution, seed: 1 }),
  ).toMatchObject({ passed: true, limit: null });
});

test('a run that is stuck in a built-in is killed, keeps its log, and leaves the pool usable', async () => {
  const pool = poolWith({ size: 1, withinMs: 2000, aloneWithinMs: 0 });
  const files = {
    'main.js': 'console.log("before"); const big = new Array(1e6).fill(1); while (true) big.indexOf(2);',
  };
  const log = await pool.runPrograms({ files, steps: sideBySide([{ file: 'main.js' }]), seed: 1 });
  expect(log).toMatchObject({
    limit: { name: 'wall-clock' },
    output: [{ text: 'before\n' }],
    programs: [{ outcome: 'limit' }],
  });
  const lab = await load(SMALL_LAB);
  expect((await pool.grade({ lab, files: lab.solution, seed: 1 })).passed).toBe(true);
});

test('hidden goals are judged by the server, and are not in the module for browsers', async () => {
  const lab = await load({
    ...SMALL_LAB,
    'hidden.ts': `import { defineHidden, goal, run } from 'warren/lab';
      import lab from './lab.ts';
      export default defineHidden(lab, {
        story: () => [run('send', { input: [] })],
        goals: [goal('secret-goal', 'Quorum', ({ queue }) => queue('orders').has({ type: 'quorum' }))],
      });`,
  });
  expect(readFileSync(lab.publicModule.path, 'utf8') + JSON.stringify(lab.outline)).not.toContain('secret-goal');
  const grade = await poolWith({ size: 1 }).grade({ lab, files: lab.solution, seed: 1 });
  expect(grade).toMatchObject({
    passed: false,
    goals: [{ met: true }, { id: 'secret-goal', met: false, hidden: true }],
  });
});

test("a lab's version follows its files, not its place", async () => {
  const [dir, cache] = [tempFolder(SMALL_LAB), tempFolder()];
  const { version } = await loadLab(dir, cache);
  expect((await load(SMALL_LAB)).version).toBe(version);
  writeFileSync(join(dir, 'lab.ts'), SMALL_LAB['lab.ts'].replace('5, 12', '5, 130'));
  expect((await loadLab(dir, cache)).version).not.toBe(version);
});

test.each([
  ["id: 'small'", "id: 'Not an id'", 'lab.ts:4: `id` must be lower-case words'],
  ["brief: 'Keep the orders.'", "brief: 'Keep", 'lab.ts:6: Unterminated string literal'],
  ["title: 'Small',", "title: 'Small',\n  hint: [],", 'lab.ts:6: `hint` is not known here. Did you mean `hints`?'],
  [
    "title: 'Small',",
    "title: 'Small',\n  readOnly: ['nope.js'],",
    'lab.ts:6: readOnly: starter/ has no file called nope.js',
  ],
  ['restartBroker()]', 'orders.none.x]', 'lab.ts:8: the lab threw while it was loaded'],
])('a mistake in lab.ts is named by line: %s → %s', async (right, wrong, message) => {
  await expect(load({ ...SMALL_LAB, 'lab.ts': SMALL_LAB['lab.ts'].replace(right, wrong) })).rejects.toThrow(message);
});
