// Usage: node tests/other-clients/run.mjs [--every-lab] [--jobs N] [WORD...]
// Solves labs through `warren lab` with Debian's pika, amqp091-go and RabbitMQ Java client. `--every-lab` plays each
// shipped Python solution instead. Words keep only the cases whose names have one of them.
import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs, promisify } from 'node:util';

const HERE = dirname(fileURLToPath(import.meta.url));
const COURSE = join(HERE, '../../content/rabbitmq');
const WARREN = join(HERE, '../../bin/warren.mjs');
const PYTHON = '/usr/bin/python3';
const JARS = ['amqp-client', 'slf4j-api', 'slf4j-nop', 'jackson-core', 'jackson-databind', 'jackson-annotations'];
const ANSWERS = [
  'send-the-orders/shop',
  'orders-survive/checkout',
  'stale-quotes/topology',
  'lose-a-node/topology',
  'lose-a-node/audit',
  'share-the-work/baker',
];

const { values, positionals: words } = parseArgs({
  allowPositionals: true,
  options: { 'every-lab': { type: 'boolean' }, jobs: { type: 'string', default: '3' } },
});
const scratch = mkdtempSync(join(tmpdir(), 'warren-clients-'));
process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));
const env = {
  ...process.env,
  GO111MODULE: 'off',
  GOPATH: '/usr/share/gocode',
  CLASSPATH: [scratch, ...JARS.map((jar) => `/usr/share/java/${jar}.jar`)].join(':'),
};
const exec = ([program, ...args], cwd, more) => promisify(execFile)(program, args, { cwd, env: { ...env, ...more } });
const warrenLab = (...args) => [process.execPath, WARREN, 'lab', ...args];

const labDirs = new Map(
  readdirSync(COURSE, { recursive: true })
    .filter((path) => basename(path) === 'lab.yaml')
    .map((path) => [basename(dirname(path)), join(COURSE, dirname(path))]),
);

/** A project is made of `folders`, each copied over the one before. */
function pika(answer, parts = ['starter', 'solution']) {
  const [lab, role] = answer.split('/');
  const folders = parts.flatMap((part) => [join(labDirs.get(lab), part), join(labDirs.get(lab), part, 'python')]);
  return { folders, command: [PYTHON, `${role}.py`] };
}

let compiled;
const CLIENTS = {
  pika,
  go: () => ({ folders: [join(HERE, 'go')], command: ['go', 'run', '.'] }),
  java: () => ({
    prepare: () => (compiled ??= exec(['javac', '-d', scratch, join(HERE, 'java/Answers.java')])),
    command: ['java', 'Answers'],
  }),
};

const rightAnswer = (client, answer) => ({ name: `${client} ${answer}`, answer, ...CLIENTS[client](answer) });

const wrongAnswer = (client) => ({
  name: `${client} fails with transient orders`,
  answer: 'orders-survive/checkout',
  ...CLIENTS[client]('orders-survive/checkout', ['starter']),
  variant: 'transient',
  failsWith: 'were transient, and a classic queue discards',
});

/** A starter builds and connects, and has not done the task. */
const starter = (language, command, build) => ({
  name: `${language} starter connects`,
  answer: 'send-the-orders/shop',
  async prepare(dir) {
    await exec(warrenLab('send-the-orders', '--init', language), dir);
    if (build) await exec(build, dir);
  },
  command,
  failsWith: 'Connected',
});

function everyPythonSolution() {
  return [...labDirs].flatMap(([lab, dir]) => {
    const folder = join(dir, 'solution/python');
    const scripts = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.py')) : [];
    return scripts.map((script) => rightAnswer('pika', `${lab}/${basename(script, '.py')}`));
  });
}

const everyClient = () => [
  ...Object.keys(CLIENTS).flatMap((client) => [...ANSWERS.map((one) => rightAnswer(client, one)), wrongAnswer(client)]),
  starter('go', ['go', 'run', '.']),
  starter('java', ['java', 'lab.App'], ['javac', '-d', scratch, 'src/main/java/lab/App.java']),
];

async function play({ answer, folders = [], prepare, command, variant = answer, failsWith }) {
  const dir = mkdtempSync(join(scratch, 'project-'));
  for (const folder of folders.filter(existsSync)) cpSync(folder, dir, { recursive: true });
  await prepare?.(dir);
  const [lab, role] = answer.split('/');
  const line = warrenLab(labDirs.get(lab), '--program', role, '--', ...command);
  const { code = 0, stdout, stderr } = await exec(line, dir, { ANSWER: variant }).catch((error) => error);
  const output = stderr + stdout;
  if (failsWith ? code !== 1 || !output.includes(failsWith) : code !== 0) throw new Error(output);
}

const cases = (values['every-lab'] ? everyPythonSolution() : everyClient()).filter(
  ({ name }) => words.length === 0 || words.some((word) => name.includes(word)),
);
const waiting = cases.values();
let failures = 0;

async function work() {
  for (const one of waiting) {
    const started = performance.now();
    const error = await play(one).catch((error) => error);
    const seconds = ((performance.now() - started) / 1000).toFixed(0).padStart(4);
    console.log(`${error ? 'FAILED' : 'ok    '}${seconds} s  ${one.name}`);
    if (!error) continue;
    failures++;
    console.log(error.message.replace(/^/gm, '    '));
  }
}

// Builds the command once, and not in every job at the same time.
await exec(warrenLab('--help'));
await Promise.all(Array.from({ length: Number(values.jobs) }, work));
console.log(`${cases.length - failures} of ${cases.length} as expected`);
process.exitCode = failures > 0 || cases.length === 0 ? 1 : 0;
