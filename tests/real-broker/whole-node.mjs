// Plays the labs that `warren check --broker` must refuse, because they need a whole broker: a full disk, an alarm, an
// import or a lost node. The starter must show the fault that the brief describes, and the solution must mend it.
// A real disk is freed 16 MB at a time, so the backlogs are larger than the labs'.
// npx tsx tests/real-broker/whole-node.mjs [PORT]
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import amqp from 'amqplib';
import { commandWords } from '../../lib/broker/ctl/invocation.ts';
import { shellCommands } from '../../lib/grader/story/shell-commands.ts';
import { exitOnSignals } from '../conformance/lib/processes.mjs';
import { managedBroker } from '../conformance/lib/real-broker.mjs';

const port = Number(process.argv[2] ?? 5701);
/** A node that has a disk alarm looks at its disk every 10 seconds. */
const PATIENCE_MS = 30_000;
const persistent = { persistent: true };

const fileOf = (lab, answer, name) => resolve('content/rabbitmq', lab, answer, name);

async function soon(isSo) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(500)) if (await isSo()) return true;
  return false;
}

async function withBroker(nodes, use) {
  const broker = managedBroker({ port, release: '4.2', nodes });
  async function ctl(...words) {
    const { ok, lines } = await broker.ctl(words);
    assert.ok(ok, lines.join('\n'));
    return lines.join('\n');
  }
  async function open(node = 1) {
    const connection = (await amqp.connect(broker.urlOf(node))).on('error', () => {});
    return connection.createConfirmChannel();
  }
  try {
    await broker.start();
    const own = await open();
    const count = async (queue) => (await own.checkQueue(queue)).messageCount;
    return await use({ broker, ctl, open, own, count });
  } finally {
    await broker.stop();
  }
}

const send = (channel, exchange, key, body) =>
  new Promise((done) => channel.publish(exchange, key, Buffer.from(body), persistent, (error) => done(!error)));

/** Publishes, and then sets the limit so that only emptying the queue can clear the disk alarm. */
async function fillDisk({ ctl, open }, queue, bodies) {
  const free = async () => JSON.parse(await ctl('status', '--formatter', 'json')).disk_free;
  const [before, channel] = [await free(), await open()];
  const half = bodies.reduce((sum, body) => sum + body.length, 0) / 2;
  await Promise.all(bodies.map((body) => send(channel, '', queue, body)));
  await ctl('set_disk_free_limit', `${Math.round(before - half)}`);
  assert.ok(await soon(async () => (await free()) < before - half), 'the disk did not fill');
}

const blockedCheckout = (answer) =>
  withBroker(1, async (real) => {
    const { ctl, open, own, count } = real;
    const preview = '.'.repeat(20_000);
    for (const name of ['orders', 'cache.photos']) await own.assertQueue(name);
    await send(await open(), '', 'orders', 'waiting');
    await fillDisk(real, 'cache.photos', Array(10_000).fill(preview));
    const script = readFileSync(fileOf('under-pressure/labs/blocked-checkout', answer, 'fix.sh'), 'utf8');
    for (const { text } of shellCommands(script)) await ctl(...commandWords(text));

    const checkout = await open();
    if (!(await Promise.race([send(checkout, '', 'orders', 'later'), sleep(PATIENCE_MS)]))) return 'blocked';
    await own.assertQueue('cache.new');
    for (let sent = 0; sent < 9; sent++) await send(checkout, '', 'cache.new', preview);
    return { orders: await count('orders'), photos: await count('cache.photos'), added: await count('cache.new') };
  });

const endlessAlarm = (answer) =>
  withBroker(1, async (real) => {
    const { broker, ctl, own, count } = real;
    for (const name of ['reports', 'progress']) await own.assertQueue(name);
    const reports = Array.from({ length: 200 }, (_, id) => JSON.stringify({ id, text: '.'.repeat(1e6) }));
    await fillDisk(real, 'reports', reports);
    const file = fileOf('under-pressure/labs/endless-alarm', answer, 'archiver.js');
    const archiver = spawn(process.execPath, [file], { env: { AMQP_URL: broker.urlOf(1) }, stdio: 'ignore' });
    try {
      if (!(await soon(async () => (await count('reports')) < 190))) return 'stuck';
      await ctl('set_vm_memory_high_watermark', '0');
      assert.ok(await soon(async () => (await count('reports')) === 0), 'it stopped during the second alarm');
      await ctl('set_vm_memory_high_watermark', '0.6');
      await soon(async () => (await count('progress')) === reports.length);
      return { reports: await count('reports'), notes: await count('progress') };
    } finally {
      archiver.kill();
    }
  });

const mendTheDefinitions = (answer) =>
  withBroker(3, async ({ broker, ctl, open, own, count }) => {
    const queues = ['shipping', 'invoices', 'parked'];
    await ctl('import_definitions', fileOf('going-live/labs/mend-the-definitions', answer, 'definitions.json'));
    await sleep(5000);
    const order = (id) => send(own, 'orders', 'order.paid', `${id}`);
    for (let id = 0; id < 5; id++) await order(id);
    for (const queue of queues.slice(0, 2)) own.reject(await own.get(queue), false);
    await sleep(1000);
    const parked = await count('parked');
    for (let id = 5; id < 29; id++) await order(id);

    await broker.command('lose-disk 1');
    await sleep(5000);
    async function oldestIn(queue) {
      const channel = (await open(2)).on('error', () => {});
      return channel.get(queue).then(
        (message) => (message ? String(message.content) : 'empty'),
        () => 'lost',
      );
    }
    return { parked, oldest: await Promise.all(queues.map(oldestIn)) };
  });

const CASES = [
  [blockedCheckout, 'blocked', { orders: 2, photos: 5, added: 5 }],
  [endlessAlarm, 'stuck', { reports: 0, notes: 200 }],
  [mendTheDefinitions, { parked: 0, oldest: ['9', 'lost', 'empty'] }, { parked: 2, oldest: ['1', '1', '0'] }],
];

exitOnSignals();
for (const [play, starter, solution] of CASES) {
  for (const [answer, expected] of Object.entries({ starter, solution })) {
    const seen = await play(answer);
    console.log(`${play.name}, ${answer}: ${JSON.stringify(seen)}`);
    assert.deepEqual(seen, expected);
  }
}
