import { expect, test } from 'vitest';
import { playStory } from '../../lib/grader/story/play.ts';
import { run } from '../../lib/grader/story/steps.ts';
import { loadRuntime } from '../../lib/hosts/node/runtime.ts';
import { RUNAWAYS } from '../support/runaways.ts';
import { runPrograms } from '../support/sandbox.ts';

test.each(Object.entries(RUNAWAYS))(
  '%s is stopped by a counted limit, and keeps its log',
  async (_name, [limit, source]) => {
    const { log, stdout, program } = await runPrograms(`console.log('before');\n${source}`);
    expect(log.limit, program.error?.message).toMatchObject({
      name: limit,
      program: 'main',
      message: expect.stringContaining('limit'),
    });
    expect(program.outcome).toBe('limit');
    expect(stdout).toMatch(/^before\n/);
  },
);

test('deep recursion is placed at its line', async () => {
  expect((await runPrograms('\nconst down = () => down() + 1;\ndown();')).log.limit.site).toEqual({
    file: 'main.js',
    line: 2,
  });
});

test('honest computation fits', async () => {
  const { stdout } = await runPrograms(
    'const fib = (n) => { if (n === 0 || n === 1) return n; else return fib(n - 1) + fib(n - 2); }; console.log(fib(30));',
  );
  expect(stdout).toBe('832040\n');
});

test('a run that real time cuts short is advised by what it was doing', async () => {
  const files = { 'main.js': RUNAWAYS['a message requeued for ever'][1] };
  let events = 0;
  const watch = { onUpdate: (update) => (events += update.events.length), isOverdue: () => events > 1000 };
  const { log } = await playStory([run('main')], { runtime: await loadRuntime(), files, seed: 1, ...watch });
  expect(log.limit).toMatchObject({
    name: 'wall-clock',
    message: expect.stringMatching(/real-time limit.*requeueing/),
  });
});
