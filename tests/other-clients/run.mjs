// Usage: node tests/other-clients/run.mjs [--every-lab] [--jobs N] [WORD...]
// Solves labs through `warren lab` with Debian's pika, amqp091-go and RabbitMQ Java client. `--every-lab` plays each
// shipped Python solution instead. Words keep only the cases whose names have one of them.
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { exec, HERE, JOBS, labDirs, newFolder, runCases, scratch, warrenLab } from './harness.mjs';

const PYTHON = '/usr/bin/python3';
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
  options: { 'every-lab': { type: 'boolean' }, jobs: JOBS },
});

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
  const dir = newFolder();
  for (const folder of folders.filter(existsSync)) cpSync(folder, dir, { recursive: true });
  await prepare?.(dir);
  const [lab, role] = answer.split('/');
  const line = warrenLab(labDirs.get(lab), '--program', role, '--', ...command);
  const { code = 0, stdout, stderr } = await exec(line, dir, { ANSWER: variant }).catch((error) => error);
  const output = stderr + stdout;
  if (failsWith ? code !== 1 || !output.includes(failsWith) : code !== 0) throw new Error(output);
}

await runCases(values['every-lab'] ? everyPythonSolution() : everyClient(), play, { words, jobs: values.jobs });
