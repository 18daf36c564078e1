// The engine on a TCP port stands in for RabbitMQ here. `npm run test:real-broker` meets the real one.
import { connect } from 'amqplib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { commandsIn, whyNotScoped } from '../../lib/authoring/real-broker/control-lines.ts';
import { planFor } from '../../lib/authoring/real-broker/plan.ts';
import { Referee } from '../../lib/authoring/real-broker/referee.ts';
import { parseTarget } from '../../lib/authoring/real-broker/target.ts';
import { rabbitmqctl as control } from '../../lib/broker/ctl/index.ts';
import * as lab from '../../lib/grader/lab-api.ts';
import { TcpBroker } from '../../lib/hosts/tcp/server.ts';
import { freePorts } from '../conformance/lib/processes.mjs';

const program = (code) => `import amqp from 'amqplib';
const connection = await amqp.connect('amqp://localhost');
const channel = await connection.createConfirmChannel();
channel.on('error', () => {});
${code}
await connection.close();`;

const SEND = program(`await channel.assertQueue('jobs');
for (const job of ['a', 'b', 'c']) channel.sendToQueue('jobs', Buffer.from(job));
await channel.waitForConfirms();
await channel.checkQueue('missing').catch((error) => console.log(error.code));`);

const scriptOf = (steps, code = SEND) => ({ steps, files: { 'main.js': code }, nodes: 1, release: '4.2' });
const targetAt = (port, commands = {}) => parseTarget([`amqp://127.0.0.1:${port}/warren`], commands, 5000);

async function standIn() {
  const port = await freePorts(1);
  const server = new TcpBroker(port);
  await server.listen();
  onTestFinished(() => server.close());
  const referee = await Referee.at({ ...targetAt(port), vhost: '/' });
  const ctl = (line) => control(server.broker, line).output;
  return {
    port,
    ctl,
    rule: (steps) => referee.rule({ kind: 'lab', file: 'lab.ts', line: 1, script: scriptOf(steps) }),
  };
}

test('a story with a program and a peer goes the same, and leaves nothing behind', async () => {
  const { rule, ctl } = await standIn();
  const worker = lab.peer('worker', [lab.declareExchange('spare', 'fanout'), lab.consume('jobs', { count: 1 })]);
  expect(await rule([lab.run('main'), lab.run(worker)])).toMatchObject({ result: 'same' });
  expect(ctl('list_queues -s') + ctl('list_exchanges -s')).not.toMatch(/jobs|spare/);
});

test('a broker that keeps other messages is found out', async () => {
  const { rule, ctl } = await standIn();
  ctl(`set_policy catch-all sales '{"alternate-exchange": "amq.fanout"}'`);
  const unroutable = lab.arrange('Publish', [
    lab.declareExchange('sales', 'direct'),
    lab.declareQueue('strays'),
    lab.bindQueue('strays', 'amq.fanout'),
    lab.publish(['a'], { exchange: 'sales' }),
  ]);
  expect(await rule([unroutable])).toMatchObject({
    result: 'different',
    message: expect.stringMatching(
      /queue `strays` at the end, number 1, Warren has `no more messages` and .* `{"body":"a"/,
    ),
  });
});

test.each(['jobs', 'missing'])('a queue `%s` that was already there is refused, and kept', async (name) => {
  const { rule, ctl, port } = await standIn();
  const connection = await connect(`amqp://127.0.0.1:${port}`);
  await (await connection.createChannel()).assertQueue(name);
  await connection.close();
  await expect(rule([lab.run('main')])).rejects.toThrow(`is not empty: it has the queue "${name}"`);
  expect(ctl('list_queues -s name')).toBe(name);
});

describe('before anything is sent', () => {
  const target = targetAt(1, { rabbitmqctl: 'unused' });
  const expiring = [
    lab.declareQueue('q', { arguments: { 'x-message-ttl': 60_000 } }),
    lab.publish(['a'], { key: 'q' }),
  ];

  test.each([
    [scriptOf([lab.restartBroker()]), '"Restart the broker" needs --restart'],
    [scriptOf([lab.loseDisk(1)]), 'other virtual hosts'],
    [{ ...scriptOf([]), nodes: 3 }, 'it needs 3 nodes'],
    [scriptOf([lab.rabbitmqctl('export_definitions -')]), 'could reach beyond'],
    [scriptOf([lab.run('main')], 'console.log(Math.random())'), 'up to chance'],
    [scriptOf([lab.run('main')], SEND.replace('localhost', 'localhost/shop')), 'another user or virtual host'],
    [scriptOf([lab.arrange('Fill', expiring), lab.advance(61_000)]), 'over --max-wait'],
  ])('%#: a story is set aside because $1', async (script, obstacle) => {
    expect(await planFor(script, target)).toEqual({ obstacle: expect.stringContaining(obstacle) });
  });

  test('a started program may watch the clock within a step, and is stopped if the step ends first', async () => {
    const busyFor = (ms) => `for (const end = Date.now() + ${ms}; Date.now() < end; );`;
    const planOf = (ms) => planFor(scriptOf([lab.start('main'), lab.advance(3000)], busyFor(ms)), target);
    expect(await planOf(500)).toMatchObject({ liberties: [] });
    expect((await planOf(2000)).obstacle).toContain('`main` is still in a loop that watches the clock');
  });

  test('a long wait in which nothing happens is cut', async () => {
    const { liberties } = await planFor(scriptOf([lab.run('main'), lab.advance(7_200_000)]), target);
    expect(liberties).toEqual(['a wait of 2 hours cut to 3 seconds']);
  });

  test.each([
    ['sudo rabbitmqctl -q set_policy -p / ttl "^a b" {} --priority 1', true],
    ["# why \\\r\nset_policy ttl . '{\n}' \\\r\n  -p shop", false],
    ['delete_queue -p shop orders', false],
    ['delete_queue --vhost=shop orders', false],
    ['-n rabbit@other list_queues', false],
    ['reset', false],
  ])('`%s` stays in the virtual host: %s', (line, isScoped) => {
    const [words] = commandsIn(lab.rabbitmqctl(line), {});
    expect(whyNotScoped(words) === undefined).toBe(isScoped);
  });

  test.each([
    [['amqp://me:secret@localhost'], {}, 'the virtual host "/" is not set aside'],
    [['amqp://me:secret@localhost/shop'], {}, 'the virtual host "shop" is not set aside'],
    [['http://me:secret@localhost/warren'], {}, 'takes an address such as'],
    [['amqp://localhost/warren', 'amqp://localhost:5673/shop'], {}, 'the same virtual host'],
    [['amqp://localhost/warren'], { 'kill-node': 'unused' }, 'give --start-node too'],
    [['amqp://localhost/warren'], { restart: '"unused' }, 'quotation mark'],
  ])('%j with %j is refused', (urls, commands, message) => {
    expect(() => parseTarget(urls, commands, 1000)).toThrow(message);
    expect(() => parseTarget(urls, commands, 1000)).not.toThrow('secret');
  });
});
