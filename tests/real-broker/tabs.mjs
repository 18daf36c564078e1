// Runs each Node, Python and Go tab of a lesson on a real broker. The tabs of a set must ask the same of it.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { toPlainProperties, toPlainTable } from '../../lib/amqp/codec.ts';
import { encodeMethod, frameCutter } from '../../lib/authoring/real-broker/frames.ts';
import { Operator } from '../../lib/authoring/real-broker/operator.ts';
import { TrafficMonitor } from '../../lib/authoring/real-broker/traffic-monitor.ts';
import { tidyUp } from '../../lib/authoring/real-broker/virtual-host.ts';
import { asLine } from '../../lib/authoring/remark.ts';
import { compileLesson } from '../../lib/content/mdx/compile.ts';
import { goSource, nodeSource, pythonSource } from './tab-frames.mjs';

const NODE_MODULES = fileURLToPath(new URL('../../node_modules', import.meta.url));
/** Debian's python3-pika is installed for the system's Python, which need not be the first on PATH. */
const PYTHON = process.env.PYTHON ?? '/usr/bin/python3';
/** Where Debian's golang-github-rabbitmq-amqp091-go-dev puts the client. */
const GO_ENV = { GOPATH: '/usr/share/gocode', ...process.env, GO111MODULE: 'off' };
/** A tab that has said nothing for this long is taken to be waiting for messages. */
const QUIET_MS = 1_500;
const START_WITHIN_MS = 30_000;

const LANGUAGES = {
  Node: { file: 'tab.mjs', source: nodeSource, command: [process.execPath, 'tab.mjs'] },
  Python: { file: 'tab.py', source: pythonSource, command: [PYTHON, 'tab.py'] },
  Go: { file: 'tab.go', source: goSource, build: ['go', 'build', 'tab.go'], command: ['./tab'] },
};

/** What tabs may take to be there already, unless they declare it. */
const GIVEN = {
  sales: (channel) => channel.assertExchange('sales', 'fanout'),
  orders: (channel) => channel.assertQueue('orders'),
  events: (channel) => channel.assertQueue('events', { arguments: { 'x-queue-type': 'stream' } }),
};
const declares = (code, name) =>
  new RegExp(`(assert(Queue|Exchange)|[dD]eclare)\\(\\s*(\\w+=)?['"]${name}['"](?![^)]*passive=True)`).test(code);

/** The part of a frame that does not depend on the client library. */
function requestIn(frame) {
  const sorted = (table) => JSON.stringify(Object.entries(toPlainTable(table)).sort());
  if (frame.type === 'header')
    return `a message, persistent: ${toPlainProperties(frame.properties).deliveryMode === 2}`;
  const { name, ticket, noWait, consumerTag, arguments: args, ...fields } = frame.method ?? {};
  if (!/^(queue\.|exchange\.|basic\.(qos|consume|publish)|confirm\.select)/.test(name ?? '')) return undefined;
  // The clients' defaults differ for flags that the broker ignores in these two cases.
  if (fields.passive)
    return `a passive ${name} of ${fields.queue ?? fields.exchange}`.replace(/amq\.gen-[\w-]+/, 'amq.gen');
  if (fields.exclusive) delete fields.durable;
  return `${name} ${JSON.stringify(fields)} ${args ? sorted(args) : ''}`.replace(/amq\.gen-[\w-]+/g, 'amq.gen').trim();
}

/** Passes connections on into the target's virtual host, and notes what they ask for. */
async function listenIn({ nodes: [node], vhost }) {
  const heard = { tap: new TrafficMonitor(), requests: new Set(), lastAt: 0 };
  const server = createServer((client) => {
    const [broker, up, down, ear] = [connect(node), frameCutter(), frameCutter(), heard.tap.listen()];
    for (const socket of [client, broker]) socket.on('error', () => {});
    client.on('close', () => broker.end());
    client.on('data', (chunk) => {
      heard.lastAt = Date.now();
      for (const { bytes, frame } of up(chunk)) {
        if (frame) ear.fromClient(frame);
        if (frame && requestIn(frame)) heard.requests.add(requestIn(frame));
        const opens = frame?.method?.name === 'connection.open';
        broker.write(opens ? encodeMethod(0, { ...frame.method, virtualHost: vhost }) : bytes);
      }
    });
    broker.pipe(client);
    broker.on('data', (chunk) => down(chunk).map(({ frame }) => frame && ear.fromBroker(frame)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { heard, port: server.address().port, close: () => server.close() };
}

async function runProgram({ tab, code }, port, heard) {
  const { file, source, build, command } = LANGUAGES[tab];
  const dir = mkdtempSync(join(tmpdir(), 'warren-tab-'));
  try {
    writeFileSync(join(dir, file), source(code, port));
    symlinkSync(NODE_MODULES, join(dir, 'node_modules'));
    if (build) await promisify(execFile)(build[0], build.slice(1), { cwd: dir, env: GO_ENV });
    const child = spawn(command[0], command.slice(1), { cwd: dir, env: { AMQP_URL: `amqp://127.0.0.1:${port}` } });
    const [stderr, closed, began] = [child.stderr.toArray(), once(child, 'close'), Date.now()];
    child.stdout.resume();
    const isBusy = () =>
      Date.now() - began < START_WITHIN_MS && (!heard.lastAt || Date.now() - heard.lastAt < QUIET_MS);
    while (child.exitCode === null && isBusy()) await sleep(50);
    child.kill('SIGKILL');
    const [status] = await closed;
    if (status) throw new Error(`${Buffer.concat(await stderr)}`.trim().slice(-600));
  } finally {
    rmSync(dir, { recursive: true });
  }
}

async function requestsOf(operator, block) {
  const connection = await operator.connect();
  const channel = await connection.createChannel();
  for (const [name, declare] of Object.entries(GIVEN)) {
    if (block.code.includes(name) && !declares(block.code, name)) await declare(channel);
  }
  await connection.close();
  const { heard, port, close } = await listenIn(operator.target);
  try {
    await runProgram(block, port, heard);
    return [...heard.requests];
  } finally {
    close();
    const given = { queues: ['orders', 'events'], exchanges: ['sales'] };
    await tidyUp(operator, [heard.tap.declared, given], []);
  }
}

let operator;

/** Prints a line for each tab, and gives the number that failed. Spring tabs are not compiled. */
export async function checkTabs(broker, file) {
  operator ??= new Operator(await broker.addTarget('warren-tabs'));
  const { examples: blocks = [], programs = [] } = (await compileLesson(file)).value ?? {};
  // A program that is one part of a story cannot run alone. `warren check` plays its Node and Python versions.
  const stories = programs.filter(({ example }) => example.story || Object.keys(example.files).length > 1);
  const isInStory = ({ code }) => stories.some(({ example }) => Object.values(example.files).includes(`${code}\n`));
  let [failures, reference, isSkipped] = [0, undefined, false];
  // Node is the first tab of each set.
  for (const block of blocks.filter(({ tab }) => Object.hasOwn(LANGUAGES, tab))) {
    if (block.tab === 'Node') [reference, isSkipped] = [undefined, isInStory(block)];
    if (isSkipped) {
      console.log(
        asLine({ file, line: block.line }, 'note', `The ${block.tab} tab is part of a story, so is not run alone.`),
      );
      continue;
    }
    try {
      const requests = await requestsOf(operator, block);
      reference ??= requests;
      const only = (these, those) => these.filter((request) => !those.includes(request)).join('; ') || 'nothing';
      const [extra, missing] = [only(requests, reference), only(reference, requests)];
      if (extra !== missing) throw new Error(`only it sends ${extra}, and only the first tab sends ${missing}`);
      console.log(asLine({ file, line: block.line }, 'ok', `The ${block.tab} tab runs.`));
    } catch (error) {
      failures++;
      console.log(asLine({ file, line: block.line }, 'error', `The ${block.tab} tab fails: ${error.message}`));
    }
  }
  return failures;
}
