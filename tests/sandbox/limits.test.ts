import { expect, test } from 'vitest';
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
