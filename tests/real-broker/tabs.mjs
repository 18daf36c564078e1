// Runs each Node, Python and Go tab of a lesson, and compares what they leave in the broker. Spring tabs are not run.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { compileLesson } from '../../lib/content/mdx/compile.ts';
import { withChannel } from './peer.mjs';
import { startProgram } from './stage.mjs';

const VHOST = 'tabs';
/** Debian's python3-pika is installed for the system's Python, which need not be the first on PATH. */
const PYTHON = process.env.PYTHON ?? '/usr/bin/python3';
/** Where Debian's golang-github-rabbitmq-amqp091-go-dev puts the client. */
const GO_ENV = { GOPATH: '/usr/share/gocode', ...process.env, GO111MODULE: 'off' };

// A tab is a fragment. Each frame gives it a channel, and then keeps the connection open to be looked at.
const nodeFrame = (code) => `import amqp from 'amqplib';
const connection = await amqp.connect(process.env.AMQP_URL);
const channel = await connection.createChannel();
${code}`;

const pythonFrame = (code) => `import os, pika
connection = pika.BlockingConnection(pika.URLParameters(os.environ['AMQP_URL']))
channel = connection.channel()
${code}
connection.sleep(600)`;

const goFrame = (code) => `package main
import ("context"; "errors"; "os"; "time"; amqp "github.com/rabbitmq/amqp091-go")
var _ = errors.New
func tab(ctx context.Context, ch *amqp.Channel) error {
${code}
}
func main() {
  connection, err := amqp.Dial(os.Getenv("AMQP_URL"))
  if err != nil { panic(err) }
  ch, err := connection.Channel()
  if err == nil { err = tab(context.Background(), ch) }
  if err != nil { panic(err) }
  time.Sleep(time.Hour)
}`;

function compileGo(code) {
  const dir = mkdtempSync(join(tmpdir(), 'warren-go-'));
  process.once('exit', () => rmSync(dir, { recursive: true }));
  writeFileSync(join(dir, 'tab.go'), goFrame(code));
  execFileSync('go', ['build', 'tab.go'], { cwd: dir, env: GO_ENV });
  return join(dir, 'tab');
}

const LAUNCHERS = {
  Node: (code, env) => startProgram({ 'tab.mjs': nodeFrame(code) }, [process.execPath, 'tab.mjs'], env),
  Python: (code, env) => startProgram({ 'tab.py': pythonFrame(code) }, [PYTHON, 'tab.py'], env),
  Go: (code, env) => startProgram({}, [compileGo(code)], env),
};

/** What the tabs take to be there already. */
async function arrange(channel) {
  await channel.assertExchange('sales', 'fanout');
  await channel.assertQueue('orders');
  await channel.assertQueue('events', { arguments: { 'x-queue-type': 'stream' } });
}

const LISTINGS = [
  'list_queues name durable auto_delete exclusive arguments messages_persistent',
  'list_bindings source_name destination_name routing_key',
  'list_consumers queue_name ack_required prefetch_count arguments',
];

async function afterTab(broker, { tab, code, line }) {
  const ctl = async (command) => {
    const { ok, lines } = await broker.ctl(['-s', '-p', VHOST, ...command.split(' ')]);
    assert.ok(ok, lines.join('\n'));
    return lines;
  };
  const url = `${broker.urlOf(1)}/${VHOST}`;
  await ctl(`add_vhost ${VHOST}`);
  await ctl('set_permissions guest .* .* .*');
  await withChannel(url, arrange);
  const program = LAUNCHERS[tab](code, { PATH: process.env.PATH, AMQP_URL: url });
  try {
    await program.settled;
    assert.equal(program.stderr, '', `The ${tab} tab at line ${line} failed:\n${program.stderr}`);
    const rows = [];
    for (const listing of LISTINGS) rows.push(...(await ctl(listing)));
    return rows.map((row) => row.replace(/amq\.gen-\S+/g, 'amq.gen')).sort();
  } finally {
    await program.stop();
    await ctl(`delete_vhost ${VHOST}`);
  }
}

export async function compareTabs(broker, lessonFile) {
  const { value } = await compileLesson(lessonFile);
  let reference;
  // Node is the first tab of each set.
  for (const example of value.examples.filter(({ tab }) => Object.hasOwn(LAUNCHERS, tab))) {
    const rows = await afterTab(broker, example);
    if (example.tab === 'Node') reference = rows;
    else assert.deepEqual(rows, reference);
  }
  assert.ok(reference, 'The lesson has no tabs');
}
