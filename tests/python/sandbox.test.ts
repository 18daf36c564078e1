import { afterAll, expect, test } from 'vitest';
import { advance, clearAlarm, raiseAlarm, restartBroker, run, start, stop, waitUntilIdle } from 'warren/lab';
import { printedBy } from '@/lib/grader/example.ts';
import { explainProgramError } from '@/lib/grader/explain/errors.ts';
import { findProblems } from '@/lib/grader/explain/problems.ts';
import { History } from '@/lib/grader/history/history.ts';
import { GraderPool } from '@/lib/hosts/pool/grader-pool.ts';

const pool = new GraderPool({ size: 1, withinMs: 30_000 });
afterAll(() => pool.close());

const CONNECT = `import os, time, pika
connection = pika.BlockingConnection(pika.URLParameters(os.environ['AMQP_URL']))
channel = connection.channel()
channel.queue_declare('jobs')
`;

async function play(files, steps = [run('main')], seed = 1) {
  const source = typeof files === 'string' ? { 'main.py': files } : files;
  const log = await pool.runPrograms({ language: 'python', files: source, steps, seed });
  return { ...log, printed: printedBy(log), error: log.programs.at(-1).error };
}

test('pika publishes and gets, on virtual time, with each call at its line', async () => {
  const { printed, events, endedAt } = await play(`${CONNECT}channel.basic_publish('', 'jobs', 'é' * 100_000)
connection.sleep(50)
print(len(channel.basic_get('jobs')[2]), time.gmtime().tm_year)`);
  expect(printed).toBe('200000 2026');
  expect(events.find(({ type }) => type === 'published').site).toEqual({ file: 'main.py', line: 5 });
  expect(Math.floor(endedAt / 1000)).toBe(50);
}, 120_000);

test('a run follows from its seed, and leaves nothing for the next', async () => {
  const source = `import os, random, uuid, pika
print(uuid.uuid4(), random.random(), hasattr(pika, 'mark'), os.path.exists('mark'))
pika.mark = open('mark', 'w')`;
  const [first, again, other] = [await play(source), await play(source), await play(source, undefined, 2)];
  expect(first.printed).toMatch(/False False$/);
  expect(again.printed).toBe(first.printed);
  expect(other.printed.split(' ').map((word, at) => word === first.printed.split(' ')[at])).toEqual([
    false,
    false,
    true,
    true,
  ]);
});

test('programs run side by side, and a waiting consumer is idle', async () => {
  const worker = `${CONNECT}import sys
channel.basic_qos(prefetch_count=1)
for method, _, body in channel.consume('jobs'):
    time.sleep(int(sys.argv[1]))
    print(sys.argv[1], body.decode())
    channel.basic_ack(method.delivery_tag)`;
  const sender = `${CONNECT}for n in range(4): channel.basic_publish('', 'jobs', str(n))\nconnection.close()`;
  const steps = [
    start('the-worker', { args: ['5'] }),
    start('the-worker', { args: ['2'] }),
    run('send'),
    waitUntilIdle(),
  ];
  const { printed, programs, endedAt } = await play({ 'the_worker.py': worker, 'send.py': sender }, steps);
  expect(printed.split('\n')).toEqual(['2 1', '2 2', '5 0', '2 3']);
  expect(programs.map(({ outcome }) => outcome)).toEqual(['idle', 'idle', 'exited']);
  expect(endedAt).toBeLessThan(7000);
});

test('heartbeats keep a consumer connected for an hour, and `time.sleep` loses them', async () => {
  const consumer = `${CONNECT}channel.basic_consume('jobs', print)\nchannel.start_consuming()`;
  const kept = await play(consumer, [start('main'), advance(3_600_000), restartBroker()]);
  expect(kept.error).toMatchObject({ name: 'ConnectionClosedByBroker', frames: [{ line: 6 }] });
  const lost = await play(`${CONNECT}time.sleep(200)\nchannel.queue_purge('jobs')`, [
    run('main', { withinMs: 300_000 }),
  ]);
  expect(lost.error.name).toBe('StreamLostError');
});

test('a stopped program cannot catch its end', async () => {
  const stubborn = `${CONNECT}while True:\n    try: connection.sleep(1)\n    except BaseException: print('caught')`;
  expect((await play(stubborn, [start('main'), stop('main'), advance(5000)])).printed).toBe('');
});

test.each([
  [`${CONNECT}channel.queue_declare('jobs', durable=True)`, 'ChannelClosedByBroker', /406.*PRECONDITION_FAILED/, 5],
  [`${CONNECT}channel.basic_pubish()`, 'AttributeError', /Did you mean: 'basic_publish'/, 5],
  ['\ndef broken(:', 'SyntaxError', /invalid syntax/, 2],
  ['import pika\npika.BlockingConnection(pika.ConnectionParameters(port=9))', 'AMQPConnectionError', /refused/, 2],
  ['import threading\nthreading.Thread(target=print).start()', 'RuntimeError', /sandbox has none/, 2],
])('an error is told at its line: %#', async (source, name, message, line) => {
  expect((await play(source)).error).toMatchObject({
    name,
    message: expect.stringMatching(message),
    frames: [{ line }],
  });
});

async function problemsOf(code) {
  const source = CONNECT + code;
  const log = await play(source, [run('main', { withinMs: 300_000 })]);
  return findProblems(log, new History(log.events), { 'main.py': source });
}

const publishing = (rest) => `channel.basic_publish('', 'jobs', ${rest})`;

test.each([
  [`time.sleep(200); channel.queue_purge('jobs')`, 'Wait with `connection.sleep(seconds)`'],
  [`channel.close(); ${publishing("'a'")}`, 'A closed channel never reopens'],
  ['connection.close(); connection.close()', 'connection.is_open'],
  [publishing("{'id': 1}"), 'json.dumps'],
  [publishing('[1, 2]'), 'json.dumps'],
  [publishing('7'), 'json.dumps'],
  [publishing("'a', pika.BasicProperties(expiration=60000)"), "expiration='60000'"],
  [publishing("'a', pika.BasicProperties(message_id=1)"), 'wants `message_id` as a string'],
  [publishing("'a', pika.BasicProperties(headers={'at': 1.5})"), 'no `float`'],
  [`${publishing("'a'")}; channel.basic_consume('jobs', lambda body: 0); channel.start_consuming()`, 'four arguments'],
  ["channel.confirm_delivery(); channel.basic_publish('', 'none', 'a', mandatory=True)", 'reached no queue'],
  ["channel.basic_consume('jobs', print)  # channel.start_consuming()", 'only registers the callback'],
  ["channel.basic_consume('jobs', print); time.sleep(1); channel.start_consuming", 'only registers the callback'],
])('a slip with pika is explained at its line: %s', async (code, advice) => {
  const [first] = await problemsOf(code);
  expect(first).toMatchObject({ why: { text: expect.stringContaining(advice) }, site: { line: 5 } });
});

test('a consumer that is run gets no nudge, and a broker’s error is told once', async () => {
  expect(await problemsOf("channel.basic_consume('jobs', print); connection.sleep(1)")).toEqual([]);
  expect((await problemsOf(`channel.queue_purge('a "b"')`)).map(({ kind }) => kind)).toEqual(['broker']);
});

test.each([
  ['while True:\n  try:\n    while True: pass\n  except BaseException: pass', 'fuel'],
  ["kept = []\nwhile True: kept.append(' ' * 1_000_000)", 'memory'],
  ['def deeper(): deeper()\ndeeper()', 'stack'],
  ["while True: print('x' * 1000)", 'output'],
])('%j trips a counted limit', async (source, limit) => {
  expect((await play(source)).limit.name).toBe(limit);
});

test.each([
  'import js; print(js.process)',
  "from pyodide.code import run_js; run_js('1')",
  'import pyodide_js; print(pyodide_js.FS)',
  "import os; os.system('echo')",
  "import ctypes; ctypes.CDLL(None).emscripten_run_script(b'1')",
  'import _socket; _socket.socket()',
  "import socket; socket.socket().connect(('localhost', -1))",
])('%j does not reach the host', async (source) => {
  expect(await play(source)).toMatchObject({ printed: '', error: { name: 'SandboxError' } });
});

test('errors have Linux’s numbers, whether a socket, the C library or the program raises them', async () => {
  const { printed, error } = await play(`import errno, os, pathlib, pika
for attempt in (lambda: open('absent'), lambda: os.mkdir('/lab'), lambda: open('/lab'), lambda: os.read(99, 1)):
    try: attempt()
    except OSError as error: print(type(error).__name__, error, errno.errorcode[error.errno])
print([type(OSError(number, '')).__name__ for number in (errno.ENOENT, errno.EAGAIN, errno.EPIPE, 104, 110, 111)])
print(errno.ECONNRESET, os.strerror(111), pathlib.Path('absent').exists(), os.makedirs('/lab', exist_ok=True))
try: pika.BlockingConnection(pika.ConnectionParameters(port=1))
except pika.exceptions.AMQPConnectionError: print('refused')`);
  expect(printed.split('\n'), error?.message).toEqual([
    "FileNotFoundError [Errno 2] No such file or directory: 'absent' ENOENT",
    "FileExistsError [Errno 17] File exists: '/lab' EEXIST",
    "IsADirectoryError [Errno 21] Is a directory: '/lab' EISDIR",
    'OSError [Errno 9] Bad file descriptor EBADF',
    "['FileNotFoundError', 'BlockingIOError', 'BrokenPipeError', 'ConnectionResetError', 'TimeoutError', 'ConnectionRefusedError']",
    '104 Connection refused False None',
    'refused',
  ]);
});

test('a consumer that sleeps through its heartbeats finds the connection reset', async () => {
  const { printed } = await play(`${CONNECT.replace("URL']", "URL'] + '?heartbeat=2'")}time.sleep(14)
try: channel.queue_declare('jobs')
except pika.exceptions.AMQPError as error: print(repr(error))`);
  expect(printed).toBe(
    `StreamLostError: ("Stream connection lost: ConnectionResetError(104, 'Connection reset by peer')",)`,
  );
});

test('an asyncio consumer works on virtual time, and is idle while only heartbeats are left', async () => {
  const worker = `import asyncio, os, pika
from pika.adapters.asyncio_connection import AsyncioConnection
async def handle(channel, tag, body):
    await asyncio.sleep(5)
    print(body.decode())
    channel.basic_ack(tag)
def consume(channel):
    channel.basic_consume('jobs', lambda ch, method, _, body: loop.create_task(handle(ch, method.delivery_tag, body)))
loop = asyncio.new_event_loop()
address = pika.URLParameters(os.environ['AMQP_URL'])
AsyncioConnection(address, lambda opened: opened.channel(on_open_callback=consume), custom_ioloop=loop)
loop.run_forever()`;
  const files = { 'send.py': `${CONNECT}channel.basic_publish('', 'jobs', 'a')`, 'worker.py': worker };
  const { printed, programs, events, endedAt } = await play(files, [run('send'), run('worker')]);
  expect([printed, programs[1].outcome, Math.floor(endedAt / 1000)]).toEqual(['a', 'idle', 5]);
  expect(events.filter(({ fate }) => fate === 'acked')).toHaveLength(1);
});

test('an error in a coroutine is told at its line', async () => {
  const { error } = await play(`import asyncio
async def main():
    await asyncio.wait_for(asyncio.sleep(9), 1)
asyncio.run(main())`);
  expect([error.name, error.frames[0].line]).toEqual(['TimeoutError', 3]);
});

test.each(['import aio_pika', 'from aiormq.abc import DeliveredMessage'])(
  'another client is named: %j',
  async (source) => {
    const { error } = await play(source);
    expect(explainProgramError(error.message, error.name).text).toContain('AsyncioConnection');
  },
);

test('pika hears of an alarm, and gives up after its blocked_connection_timeout', async () => {
  const source = `${CONNECT.replace("URL']", "URL'] + '?blocked_connection_timeout=20'")}channel.confirm_delivery()
connection.add_on_connection_blocked_callback(lambda _, frame: print(frame.method.reason))
connection.add_on_connection_unblocked_callback(lambda *_: print('unblocked'))
for wait in (0, 10):
    connection.sleep(wait)
    channel.basic_publish('', 'jobs', 'a')
    connection.sleep(0.1)`;
  const story = [
    raiseAlarm('disk'),
    start('main'),
    advance(5000),
    clearAlarm('disk'),
    raiseAlarm('memory'),
    advance(40_000),
  ];
  const { printed, error } = await play(source, story);
  expect([printed, error.name]).toEqual(['low on disk\nunblocked', 'ConnectionBlockedTimeout']);
  expect(explainProgramError(error.message, error.name).text).toContain('alarm');
});

test('another missing package is told what there is', async () => {
  expect((await play('import requests')).error.message).toMatch(/^No module named 'requests'.*has pika, Python's/);
});

test.each(['pika.DeliveryMode', 'from pika import DeliveryMode'])(
  'on a pika without it, `%s` is explained',
  async (use) => {
    const { error } = await play(`import pika\nvars(pika).pop('DeliveryMode', None)\n${use}`);
    expect(explainProgramError(error.message, error.name).text).toContain('delivery_mode=2');
  },
);
