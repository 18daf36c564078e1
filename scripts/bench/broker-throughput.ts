// The same amqplib client against `warren broker` and real RabbitMQ, in one run: publish with confirms, then
// consume with acks. Linux only, since CPU time is read from /proc. See tests/conformance/README.md.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { type ChannelModel, type ConfirmChannel, connect } from 'amqplib';
import { z } from 'zod';

const WINDOW = 500; // unconfirmed publishes, and the consumer's prefetch
const ROUND_LIMIT_MS = 120_000;
const START_LIMIT_MS = 120_000;
const WORKLOADS = [
  { name: 'classic, transient', type: 'classic', persistent: false },
  { name: 'classic, persistent', type: 'classic', persistent: true },
  { name: 'quorum', type: 'quorum', persistent: true },
];

const whole = (least: number, most: number, fallback: number) =>
  z.coerce.number().int().min(least).max(most).default(fallback);
const optionsSchema = z.object({
  port: whole(1024, 44_998, 5701),
  messages: whole(10_000, 500_000, 50_000),
  bytes: whole(0, 4096, 256),
  rounds: whole(1, 15, 5),
});

type Options = z.infer<typeof optionsSchema>;
type Workload = (typeof WORKLOADS)[number];
type Broker = { port: number; pid: number };
type Round = { perSecond: number; cpuMicros: number };

const inProject = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

/** User and system time of every thread of a process. */
function cpuMicros(pid: number): number {
  const MICROS_PER_TICK = 10_000;
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8')
    .replace(/^.*\) /, '')
    .split(' ');
  return (Number(fields[11]) + Number(fields[12])) * MICROS_PER_TICK;
}

function startRabbit(port: number): Broker {
  const data = mkdtempSync(join(tmpdir(), 'warren-bench-'));
  const rabbit = (verb: string) =>
    execFileSync(inProject('tests/conformance/rabbit'), [verb, `${port}`], {
      env: { ...process.env, RABBIT_DATA: data },
    });
  process.on('exit', () => {
    rabbit('down');
    rmSync(data, { recursive: true });
  });
  rabbit('up');
  return { port, pid: Number(readFileSync(join(data, `${port}`, 'pid'), 'utf8')) };
}

async function startWarren(port: number): Promise<Broker> {
  const child = spawn(process.execPath, [inProject('bin/warren.mjs'), 'broker', '--port', `${port}`], {
    stdio: ['pipe', 'ignore', 'inherit'],
  });
  process.on('exit', () => child.kill());
  await once(child, 'spawn');
  for (
    const deadline = Date.now() + START_LIMIT_MS;
    child.exitCode === null && Date.now() < deadline;
    await sleep(200)
  ) {
    const connection = await open(port).catch(() => undefined);
    await connection?.close();
    if (connection && child.pid) return { port, pid: child.pid };
  }
  throw new Error('warren broker did not start');
}

const open = (port: number): Promise<ChannelModel> => connect(`amqp://127.0.0.1:${port}`, { noDelay: true });

function publishAll(channel: ConfirmChannel, queue: string, { persistent }: Workload, options: Options) {
  const body = Buffer.alloc(options.bytes, 'x');
  let sent = 0;
  let confirmed = 0;
  return new Promise<void>((resolve, reject) => {
    function publishNext() {
      if (sent++ >= options.messages) return;
      channel.sendToQueue(queue, body, { persistent }, (error) => {
        if (error) reject(error);
        else if (++confirmed === options.messages) resolve();
        else publishNext();
      });
    }
    for (let slot = 0; slot < WINDOW; slot++) publishNext();
  });
}

async function consumeAll(channel: ConfirmChannel, queue: string, count: number) {
  let received = 0;
  await channel.prefetch(WINDOW);
  await new Promise<void>((resolve, reject) => {
    channel
      .consume(queue, (message) => {
        if (!message) return reject(new Error('the consumer was cancelled'));
        channel.ack(message);
        if (++received === count) resolve();
      })
      .catch(reject);
  });
  await channel.checkQueue(queue); // follows the last ack
}

async function playRound(broker: Broker, workload: Workload, options: Options): Promise<Round> {
  const limit = setTimeout(() => {
    throw new Error(`a round took more than ${ROUND_LIMIT_MS / 1000} s`);
  }, ROUND_LIMIT_MS);
  const connection = await open(broker.port);
  const channel = await connection.createConfirmChannel();
  const { queue } = await channel.assertQueue('bench', { arguments: { 'x-queue-type': workload.type } });

  const [startedMs, startedCpu] = [performance.now(), cpuMicros(broker.pid)];
  await publishAll(channel, queue, workload, options);
  await consumeAll(channel, queue, options.messages);
  const [seconds, cpu] = [(performance.now() - startedMs) / 1000, cpuMicros(broker.pid) - startedCpu];

  await channel.deleteQueue(queue);
  await connection.close();
  clearTimeout(limit);
  return { perSecond: options.messages / seconds, cpuMicros: cpu / options.messages };
}

/** The brokers take turns, so that other load on the machine falls on both. The first turn only warms them up. */
async function compare(warren: Broker, rabbit: Broker, workload: Workload, options: Options) {
  const turns: { ours: Round; theirs: Round }[] = [];
  for (let turn = 0; turn <= options.rounds; turn++) {
    const [ours, theirs] = [await playRound(warren, workload, options), await playRound(rabbit, workload, options)];
    if (turn > 0) turns.push({ ours, theirs });
  }
  const typical = (figure: (turn: (typeof turns)[number]) => number, digits: number) =>
    Number(median(turns.map(figure)).toFixed(digits));
  return {
    'Warren msg/s': typical(({ ours }) => ours.perSecond, 0),
    'RabbitMQ msg/s': typical(({ theirs }) => theirs.perSecond, 0),
    'speed ratio': typical(({ ours, theirs }) => ours.perSecond / theirs.perSecond, 2),
    'Warren CPU µs': typical(({ ours }) => ours.cpuMicros, 1),
    'RabbitMQ CPU µs': typical(({ theirs }) => theirs.cpuMicros, 1),
    'CPU ratio': typical(({ ours, theirs }) => ours.cpuMicros / theirs.cpuMicros, 2),
  };
}

const flags = Object.fromEntries(Object.keys(optionsSchema.shape).map((name) => [name, { type: 'string' as const }]));
const parsed = optionsSchema.safeParse(parseArgs({ options: flags }).values);
if (!parsed.success) {
  console.error(z.prettifyError(parsed.error));
  process.exit(2);
}
const options = parsed.data;
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

const warren = await startWarren(options.port);
const rabbit = startRabbit(options.port + 1);
const results: Record<string, object> = {};
for (const workload of WORKLOADS) results[workload.name] = await compare(warren, rabbit, workload, options);
console.log(`${options.messages} messages of ${options.bytes} bytes, median of ${options.rounds} rounds`);
console.table(results);
process.exit(0);
