import { expect, onTestFinished, test, vi } from 'vitest';
import { describeError, logLibrariesSafely, withoutSecrets } from '@/lib/hosts/node/log.ts';

test.each([
  ['/seat/0a1b?next=/join/ABCD', '/seat/…'],
  ['/api/account/reset/0a1b', '/api/account/reset/…'],
  ['/join/ABCD-EFGH', '/join/…'],
  [`/%73eat/${'0a'.repeat(20)}`, '/%73eat/…'],
  ['postgresql://warren:hunter2@db/warren', 'postgresql://db/warren'],
  ['/courses/rabbitmq/persistence', '/courses/rabbitmq/persistence'],
])('%s is logged as %s', (text, logged) => {
  expect(withoutSecrets(text)).toBe(logged);
});

function thrownBy(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
}

test.each([
  thrownBy(() => JSON.parse('hunter2')),
  new Error('Bad value "hunter2"'),
  new Error("Bad value 'hunter2'"),
  new Error('Invalid call:\n    at hunter2'),
  new Error('Failed', { cause: Object.assign(new Error('Key hunter2 exists'), { name: 'DriverAdapterError' }) }),
  { password: 'hunter2' },
  'hunter2',
])('an error does not bring its values into the log: %#', (error) => {
  expect(JSON.stringify(describeError(error))).not.toContain('hunter2');
});

test('what a library prints becomes one line, with enough to find the fault', () => {
  const { warn, error } = console;
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => {
    Object.assign(console, { warn, error });
    write.mockRestore();
  });
  logLibrariesSafely();
  console.error('User not found', { username: 'hunter2' }, Object.assign(new Error('It broke.'), { code: 'P2002' }));
  const [[line]] = write.mock.calls;
  expect(line).toMatch(/^[^\n]+\n$/);
  expect(line).not.toContain('hunter2');
  const logged = JSON.parse(line);
  expect(logged).toMatchObject({ level: 'error', text: 'User not found', error: { code: 'P2002' } });
  expect(logged.error.at[0]).toContain('log.test.ts');
});
