// Every file, setting and server that is tried here is the test's own.
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { run } from 'warren/lab';
import { printedBy } from '@/lib/grader/example.ts';
import { GraderPool } from '@/lib/hosts/pool/grader-pool.ts';
import { spawnConfined } from '@/lib/hosts/python/confinement.ts';

const pool = new GraderPool({ size: 1, withinMs: 30_000 });
const folder = mkdtempSync(join(tmpdir(), 'warren-python-'));
const secret = join(folder, 'secret.txt');

beforeAll(() => {
  writeFileSync(secret, 'sealed');
  vi.stubEnv('WARREN_TEST_SETTING', 'sealed');
});
afterAll(() => {
  pool.close();
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true });
});

async function play(source, on = pool) {
  const log = await on.runPrograms({ language: 'python', files: { 'main.py': source }, steps: [run('main')], seed: 1 });
  return { ...log, printed: printedBy(log), error: log.programs[0].error };
}

test('the process itself has no setting, and can use no file, process, thread or `eval`', async () => {
  const script = join(folder, 'probe.mjs');
  writeFileSync(
    script,
    `import { readFileSync, writeFileSync } from 'node:fs';
    import { execFileSync } from 'node:child_process';
    import { Worker } from 'node:worker_threads';
    const ways = [
      () => readFileSync(${JSON.stringify(secret)}),
      () => writeFileSync(${JSON.stringify(join(folder, 'made.txt'))}, ''),
      () => execFileSync(process.execPath, ['--version']),
      () => new Worker('', { eval: true }),
      () => eval('1'),
    ];
    const outcome = (way) => { try { way(); } catch (error) { return error.code ?? error.name; } };
    console.log(JSON.stringify([process.env.WARREN_TEST_SETTING, ...ways.map(outcome)]));`,
  );
  const denied = Array(4).fill('ERR_ACCESS_DENIED');
  expect(JSON.parse(await text(spawnConfined(script).stdout))).toEqual([null, ...denied, 'EvalError']);
});

test('a program sees no file or setting of the host, and leaves no file there', async () => {
  const made = join(folder, 'made.txt');
  const { printed } = await play(`import os
for attempt in (lambda: open(${JSON.stringify(secret)}), lambda: open(${JSON.stringify(made)}, 'w')):
    try: attempt()
    except OSError as error: print(type(error).__name__)
print([name for name in os.environ if 'WARREN' in name])`);
  expect(printed.split('\n')).toEqual(['FileNotFoundError', 'FileNotFoundError', '[]']);
  expect(existsSync(made)).toBe(false);
}, 120_000);

test('a program reaches no server on the host', async () => {
  const onConnection = vi.fn();
  const server = createServer(onConnection).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as { port: number };
  const throughPika = await play(`import pika\npika.BlockingConnection(pika.ConnectionParameters(port=${port}))`);
  const directly = await play(`import _socket\n_socket.socket().connect(('127.0.0.1', ${port}))`);
  await once(server.close(), 'close');
  expect([throughPika.error.name, directly.error.name]).toEqual(['AMQPConnectionError', 'SandboxError']);
  expect(onConnection).not.toHaveBeenCalled();
});

const LOOK_AROUND = `import os, pika
for top, folders, files in os.walk('/'):
    if top == '/': folders.remove('proc')
    for path in [top] + [os.path.join(top, name) for name in sorted(files)]:
        stat = os.lstat(path)
        print(path, stat.st_mode, stat.st_size, stat.st_ino, stat.st_mtime == 7)
print(hasattr(pika, 'mark'), os.environ.get('MARK'), os.umask(0), os.open('new', os.O_CREAT), os.getcwd())`;

test('whatever a run does to Python’s files, descriptors and modules, the next finds them new', async () => {
  const before = await play(LOOK_AROUND);
  const { printed } = await play(`import os, pika
pika.mark = os.environ['MARK'] = 'left'
def append(path): os.write(os.open(path, os.O_WRONLY | os.O_APPEND), b'#')
changes = (
    lambda path: open(path + '/mark', 'w'), lambda path: os.mkdir(path + '/marks'), append, os.unlink,
    lambda path: os.chmod(path, 0o700), lambda path: os.utime(path, (7, 7)), lambda path: open(path, 'w'),
    lambda path: os.rename(path, path + '-moved'), lambda path: os.rename('/lab/main.py', path + '/main.py'),
)
changed = set()
for path in '/ /dev /home/pyodide /lib /warren /warren/pika/spec.py /lab /tmp'.split():
    for change in changes:
        try: change(path)
        except OSError: pass
        else: changed.add(path)
print(sorted(changed))
os.umask(0o77)
os.chdir('/lib')
for number in range(4): os.close(number)`);
  expect(printed).toBe("['/lab', '/tmp']");
  expect(before.printed).toContain('/warren/pika/spec.py');
  expect((await play(LOOK_AROUND)).printed).toBe(before.printed);
});

test('a program’s own descriptors are its output, and not the line to the grader', async () => {
  const { output } = await play(`import os\nos.write(1, b'out\\n')\nos.write(2, b'{"passed":true}\\n')`);
  expect(output.map(({ stream, text }) => [stream, text])).toEqual([
    ['stdout', 'out\n'],
    ['stderr', '{"passed":true}\n'],
  ]);
  expect((await play(`import os\nos.write(3, b'["done",{"passed":true}]')`)).error.name).toBe('SandboxError');
});

test.each([
  "open('big', 'w').truncate(10 ** 9)",
  "file = open('big', 'wb', 0)\nfile.seek(10 ** 9)\nfile.write(b'a')",
  "file = open('big', 'ab', 0)\nwhile True: file.write(bytes(10 ** 6))",
  "for number in range(10 ** 6): open(str(number), 'w').close()",
])('files count as memory: %j', async (source) => {
  expect((await play(source)).limit.name).toBe('memory');
});

test('a program that is stuck in a built-in is killed, and the next one runs', async () => {
  const impatient = new GraderPool({ size: 1, withinMs: 1_000, aloneWithinMs: 0 });
  const stuck = await play("import time\nprint('before')\ntime.sleep(1)\nsum(range(10 ** 15))", impatient);
  const next = await play("print('after')", impatient);
  impatient.close();
  expect([stuck.printed, stuck.limit.name, next.printed]).toEqual(['before', 'wall-clock', 'after']);
}, 120_000);

/** The Python processes that this test's own process has started. One that has ended has no command line. */
const ownPythons = () =>
  readdirSync('/proc/self/task')
    .flatMap((thread) => readFileSync(`/proc/self/task/${thread}/children`, 'utf8').match(/\d+/g) ?? [])
    .filter(isRunning);
const isRunning = (id) => existsSync(`/proc/${id}`) && readFileSync(`/proc/${id}/cmdline`, 'utf8').includes('python-');

async function whileStuck(end) {
  const own = new GraderPool({ size: 1, withinMs: 60_000 });
  const others = ownPythons();
  await play('', own);
  const id = ownPythons().find((each) => !others.includes(each));
  const stuck = play('sum(range(10 ** 15))', own).catch((error) => error);
  await expect.poll(() => readFileSync(`/proc/${id}/stat`, 'utf8'), { timeout: 30_000 }).toMatch(/\) R /);
  await end({ id, own, stuck });
  own.close();
}

const onLinux = test.runIf(process.platform === 'linux');

onLinux('a stuck process ends with its thread', () =>
  whileStuck(async ({ id, own }) => {
    own.close();
    await expect.poll(() => isRunning(id), { timeout: 30_000 }).toBe(false);
  }),
);

onLinux('a process that dies is a failure to try again, and no result', () =>
  whileStuck(async ({ id, own, stuck }) => {
    process.kill(Number(id), 'SIGKILL');
    expect((await stuck).message).toContain('Python’s process ended');
    expect((await play("print('again')", own)).printed).toBe('again');
  }),
);
