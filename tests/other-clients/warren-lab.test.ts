import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { readSavedRun } from '@/lib/grader/saved-run.ts';
import { errorIn } from '@/lib/hosts/process/traceback.ts';
import { SMALL_LAB } from '../support/labs.ts';
import { tempFolder } from '../support/temp-folder.ts';

function warrenLab(cwd, ...args) {
  const options = { cwd, env: { PATH: process.env.PATH, NODE_PATH: resolve('node_modules') } };
  return new Promise<{ status; stdout; stderr }>((done) =>
    execFile(process.execPath, [resolve('bin/warren.mjs'), 'lab', ...args], options, (error, stdout, stderr) =>
      done({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );
}

const APP = ['--', process.execPath, 'app.cjs'];
const AS_PACK = ['--program', 'pack', '--quiet', '3'];
const read = (dir, name) => readFileSync(join(dir, name), 'utf8');

const program = (body, query = '') => `(async () => {
  const connection = await require('amqplib').connect(process.env.AMQP_URL + '${query}');
  const channel = await connection.createConfirmChannel();
  await channel.assertQueue('orders');
  ${body}
})();`;

const sending = (persistent) =>
  program(`for (const order of require('./input.json'))
    channel.sendToQueue('orders', Buffer.from(JSON.stringify(order)), { persistent: ${persistent} });
  await channel.waitForConfirms();
  await connection.close();`);

const WORKING = `channel.consume('orders', (order) => order && channel.ack(order));`;

const TWO_ROLES = {
  ...SMALL_LAB,
  'lab.ts': `import { advance, defineLab, goal, run, start, waitUntilIdle } from 'warren/lab';

export default defineLab({
  id: 'two-roles',
  title: 'Two roles',
  brief: 'Send the orders, and pack them.',
  data: (random) => ({ orders: random.orders(3, 3) }),
  story: ({ orders }) => [start('pack'), advance(3_600_000), run('send', { input: orders }), waitUntilIdle()],
  goals: [goal('packed', 'Packed', ({ program, orders }) => program('pack').acked(orders))],
});
`,
  'starter/pack.js': program(''),
  'solution/pack.js': program(WORKING),
};

test('a right answer passes, its folder is left as it was, and its saved run reads back', async () => {
  const dir = tempFolder({ 'app.cjs': sending(true), 'input.json': 'mine' });
  const { status, stdout } = await warrenLab(dir, tempFolder(SMALL_LAB), '--seed', '7', '--save', 'run.json', ...APP);
  expect(stdout).toMatch(/Keep the orders\..*Passed: 1 of 1 goals met, with seed 7/s);
  expect(status).toBe(0);
  expect(readdirSync(dir).sort()).toEqual(['app.cjs', 'input.json', 'run.json']);
  expect(read(dir, 'input.json')).toBe('mine');

  const saved = read(dir, 'run.json');
  const { passed, log } = readSavedRun('small', saved);
  const { message } = log.events.find((event) => event.type === 'published');
  expect([passed, JSON.parse(new TextDecoder().decode(message.body)).id]).toEqual([true, expect.any(String)]);
  expect(readSavedRun('small', JSON.stringify(JSON.parse(saved), null, 2)).passed).toBe(true);
  expect(() => readSavedRun('other', saved)).toThrow('another lab: small');
  expect(() => readSavedRun('small', saved.slice(0, -9))).toThrow('not a run saved by');
  expect(() => readSavedRun('small', saved.replace('"properties"', '"property"'))).toThrow('damaged');
});

test('a wrong answer fails with its explanation', async () => {
  const dir = tempFolder({ 'app.cjs': sending(false) });
  const { status, stdout } = await warrenLab(dir, tempFolder(SMALL_LAB), ...APP);
  expect(stdout).toMatch(/missed {2}Kept.*were transient/s);
  expect([status, readdirSync(dir)]).toEqual([1, ['app.cjs']]);
});

test('the lab plays the roles that are not chosen', async () => {
  const [dir, lab] = [tempFolder({ 'app.cjs': sending(true) }), tempFolder(TWO_ROLES)];
  expect(await warrenLab(dir, lab, ...APP)).toMatchObject({ status: 2, stderr: expect.stringMatching(/pack or send/) });
  expect(await warrenLab(dir, lab, '--program', 'send.py', ...APP)).toMatchObject({ status: 0 });
});

test('a service outlasts a skipped hour on a short heartbeat, and is then asked to stop', async () => {
  const service = `connection.on('error', () => {});
  setInterval(() => {}, 1000);
  process.on('SIGTERM', () => { require('fs').writeFileSync('stopped', 'cleanly'); process.exit(); });
  ${WORKING}`;
  const dir = tempFolder({ 'app.cjs': program(service, '?heartbeat=5') });
  const { stdout } = await warrenLab(dir, tempFolder(TWO_ROLES), ...AS_PACK, '--save', 'run.json', ...APP);
  expect(stdout).toContain('Passed: 1 of 1');
  expect(readSavedRun('two-roles', read(dir, 'run.json')).log.endedAt).toBeGreaterThan(3_600_000);
  expect(read(dir, 'stopped')).toBe('cleanly');
});

test('a consumer that still holds a message is given time to finish it', async () => {
  const slowAtTheEnd = `const held = [];
  channel.consume('orders', (order) => {
    if (held.push(order) < 3) return;
    channel.ack(held[1], true);
    setTimeout(() => channel.ack(order), 800);
  });`;
  const dir = tempFolder({ 'app.cjs': program(slowAtTheEnd) });
  const { stdout } = await warrenLab(dir, tempFolder(TWO_ROLES), ...AS_PACK, ...APP);
  expect(stdout).toContain('Passed: 1 of 1');
});

test('work that takes real time counts as no less in the story', async () => {
  const lab = tempFolder({
    ...TWO_ROLES,
    'lab.ts': TWO_ROLES['lab.ts']
      .replace('orders(3, 3)', 'orders(12, 12)')
      .replace('.acked(orders)', '.spentAtLeast(41, orders, (order) => order)'),
  });
  const working = `await channel.prefetch(1);
  channel.consume('orders', (order) => setTimeout(() => {
    channel.sendToQueue('packed', order.content);
    channel.ack(order);
  }, 41));`;
  const dir = tempFolder({ 'app.cjs': program(working).replace("+ '')", ', { noDelay: true })') });
  const { stdout } = await warrenLab(dir, lab, ...AS_PACK, '--save', 'run.json', ...APP);
  expect(stdout).toContain('Passed: 1 of 1');
  const { events } = readSavedRun('two-roles', read(dir, 'run.json')).log;
  expect(events.filter(({ type }) => type === 'published')).toHaveLength(24);
});

test('a command that does not exist is named', async () => {
  const dir = tempFolder();
  const { status, stderr } = await warrenLab(dir, tempFolder(SMALL_LAB), '--', 'no-such-command');
  expect(stderr).toContain('no-such-command could not be started');
  expect([status, readdirSync(dir)]).toEqual([2, []]);
});

test('--init writes a project, and nothing at all where one of its files is already', async () => {
  const [empty, used, lab] = [tempFolder(), tempFolder({ 'main.go': 'mine' }), tempFolder(SMALL_LAB)];
  expect((await warrenLab(empty, lab, '--init', 'go')).stdout).toContain('-- go run .');
  expect(readdirSync(empty).sort()).toEqual(['README.md', 'go.mod', 'input.json', 'javascript', 'main.go']);
  expect((await warrenLab(used, lab, '--init', 'go')).stderr).toContain('main.go is already here');
  expect([readdirSync(used), read(used, 'main.go')]).toEqual([['main.go'], 'mine']);
});

test('the exception that ended a Python program is read from its traceback', () => {
  const traceback = 'Traceback (most recent call last):\n  File "app.py", line 3, in <module>\n    send()\n';
  expect(errorIn(`${traceback}pika.exceptions.NackError: 1 message(s) NACKed\n`)).toMatchObject({
    name: 'NackError',
    message: '1 message(s) NACKed',
  });
  expect(errorIn(`${traceback}pika.exceptions.AMQPConnectionError\r\n`).name).toBe('AMQPConnectionError');
  expect(errorIn('panic: oh\n  at main\nExit: 2\n')).toBeUndefined();
});
