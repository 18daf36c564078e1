// Shows that the grader's counterexamples are real. Each mistake runs under plain Node against a throwaway RabbitMQ,
// through a proxy that delays or cuts its traffic, and so does its lab's solution, which must come to no harm.
// npx tsx tests/real-broker/counterexamples.mjs [PORT]
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import amqp from 'amqplib';
import { exitOnSignals } from '../conformance/lib/processes.mjs';
import { managedBroker } from '../conformance/lib/real-broker.mjs';
import { faultyProxy } from './faulty-proxy.mjs';

const RUNS = 5;
const port = Number(process.argv[2] ?? 5701);
const items = (count, more = () => ({})) => Array.from({ length: count }, (_, n) => ({ id: `item-${n}`, ...more(n) }));
const encode = (value) => Buffer.from(JSON.stringify(value));
const unless = (isFine, harm) => (isFine ? undefined : harm);

async function drain(channel, queue) {
  const found = [];
  for (let next; ; found.push(JSON.parse(next.content))) {
    next = await channel.get(queue, { noAck: true });
    if (!next) return found;
  }
}

/** `arrange` and `harm` get a channel of their own. `rule` makes the proxy's rule for one run. */
const CASES = [
  {
    lab: 'confirms/labs/missing-refunds',
    mistake: 'one-wait',
    file: 'refunder.js',
    fault: 'the network takes 20 ms each way',
    queues: { 'refunds.manual': {} },
    input: items(6, () => ({ country: 'se' })),
    arrange: (channel) => channel.assertExchange('refunds', 'direct'),
    rule: () => () => 20,
    async harm(channel, { heard }) {
      const kept = (await drain(channel, 'refunds.manual')).length;
      return unless(
        kept === 6 && heard.lastConfirm < heard.close,
        `${kept} of 6 refunds kept, and it left before their confirms`,
      );
    },
  },
  {
    lab: 'confirms/labs/send-it-again',
    mistake: 'guards-the-wait',
    file: 'till.js',
    fault: 'the connection is cut just after the second confirm',
    queues: { orders: {} },
    input: items(6),
    rule:
      (confirms = 0) =>
      (name, cut) =>
        void (name === 'heard basic.ack' && ++confirms === 2 && setTimeout(cut, 5)),
    async harm(channel) {
      const kept = new Set((await drain(channel, 'orders')).map(({ id }) => id)).size;
      return unless(kept === 6, `${kept} of 6 orders in the queue`);
    },
  },
  {
    lab: 'length-limits/labs/vanishing-jobs',
    mistake: 'silence-means-yes',
    file: 'intake.js',
    fault: 'a refusal takes 150 ms to arrive',
    queues: { jobs: { 'x-max-length': 5, 'x-overflow': 'reject-publish' }, 'jobs.declined': {} },
    input: items(8),
    rule: () => (name) => (name === 'heard basic.nack' ? 150 : 0),
    async harm(channel) {
      const kept = (await drain(channel, 'jobs')).length + (await drain(channel, 'jobs.declined')).length;
      return unless(kept === 8, `${kept} of 8 jobs in either queue`);
    },
  },
  {
    lab: 'request-and-reply/labs/wrong-prices',
    mistake: 'impatient',
    file: 'quoter.js',
    fault: 'an answer takes 1.7 seconds',
    queues: { 'pricing.requests': {}, quotes: {} },
    input: items(2),
    arrange: (channel) =>
      channel.consume(
        'pricing.requests',
        (request) => {
          const { replyTo, correlationId } = request.properties;
          channel.sendToQueue(replyTo, encode({ cents: 100 }), { correlationId });
        },
        { noAck: true },
      ),
    rule: () => (name) => (name === 'heard basic.deliver' ? 1700 : 0),
    async harm(channel) {
      const priced = (await drain(channel, 'quotes')).filter(({ cents }) => cents === 100).length;
      return unless(priced === 2, `${priced} of 2 baskets priced`);
    },
  },
  {
    lab: 'message-identity/labs/charged-twice',
    mistake: 'ack-on-a-timer',
    file: 'billing.js',
    fault: 'confirms take 300 ms, and the connection is cut just after the first ack',
    queues: { payments: {}, charges: {} },
    input: [],
    async arrange(channel) {
      for (const { id } of items(4))
        channel.sendToQueue('payments', encode({ customer: id, cents: 1 }), { messageId: id });
    },
    rule: () => (name, cut) => {
      if (name === 'sent basic.ack') setTimeout(cut, 40);
      return name === 'heard basic.ack' ? 300 : 0;
    },
    async harm(channel) {
      const kept = (await drain(channel, 'charges')).length + (await drain(channel, 'payments')).length;
      return unless(kept >= 4, `${kept} of 4 payments charged or still waiting`);
    },
  },
];

async function play({ lab, file, queues, input, arrange, rule, harm }, answer) {
  const connection = await amqp.connect(`amqp://127.0.0.1:${port}`);
  const channel = await connection.createConfirmChannel();
  for (const [queue, args] of Object.entries(queues)) {
    await channel.deleteQueue(queue);
    await channel.assertQueue(queue, { arguments: args });
  }
  await arrange?.(channel);
  await channel.waitForConfirms();

  const dir = mkdtempSync(join(tmpdir(), 'warren-counterexample-'));
  for (const part of ['starter', answer]) cpSync(join('content/rabbitmq', lab, part), dir, { recursive: true });
  symlinkSync(resolve('node_modules'), join(dir, 'node_modules'));
  writeFileSync(join(dir, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(dir, 'input.json'), JSON.stringify(input));
  const [decide, order] = [rule(), []];
  const proxy = await faultyProxy(port, (name, cut) => order.push(name) && decide(name, cut));
  const env = { AMQP_URL: `amqp://127.0.0.1:${proxy.port}` };
  await once(spawn(process.execPath, [file], { cwd: dir, env, stdio: 'ignore', timeout: 30_000 }), 'close');
  await sleep(300);
  proxy.close();
  rmSync(dir, { recursive: true });
  const heard = { lastConfirm: order.lastIndexOf('heard basic.ack'), close: order.indexOf('sent connection.close') };
  return harm(channel, { heard }).finally(() => connection.close());
}

exitOnSignals();
const broker = managedBroker({ port, release: '4.2', nodes: 1 });
try {
  await broker.start();
  for (const each of CASES) {
    const [ofMistake, ofSolution] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      ofMistake.push(await play(each, `attempts/${each.mistake}`));
      ofSolution.push(await play(each, 'solution'));
    }
    const [harmed, alsoHarmed] = [ofMistake.filter(Boolean), ofSolution.filter(Boolean)];
    console.log(`${each.lab.split('/').at(-1)}, when ${each.fault}:`);
    console.log(
      `  ${each.mistake} fails ${harmed.length} of ${RUNS} runs (${harmed[0]}), and the solution ${alsoHarmed.length}`,
    );
    if (harmed.length === 0 || alsoHarmed.length > 0) process.exitCode = 1;
  }
} finally {
  await broker.stop();
}
