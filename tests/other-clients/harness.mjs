// What the scripts beside it share: Debian's client libraries, the shipped labs, and a runner of cases.
import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const HERE = dirname(fileURLToPath(import.meta.url));
export const JOBS = { type: 'string', default: '3' };
const COURSE = join(HERE, '../../content/rabbitmq');
const WARREN = join(HERE, '../../bin/warren.mjs');
const JARS = ['amqp-client', 'slf4j-api', 'slf4j-nop', 'jackson-core', 'jackson-databind', 'jackson-annotations'];

export const scratch = mkdtempSync(join(tmpdir(), 'warren-clients-'));
process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));
export const newFolder = () => mkdtempSync(join(scratch, 'project-'));

const env = {
  ...process.env,
  GO111MODULE: 'off',
  GOPATH: '/usr/share/gocode',
  CLASSPATH: ['.', scratch, ...JARS.map((jar) => `/usr/share/java/${jar}.jar`)].join(':'),
};
export const exec = ([program, ...args], cwd, more) =>
  promisify(execFile)(program, args, { cwd, env: { ...env, ...more } });
export const warrenLab = (...args) => [process.execPath, WARREN, 'lab', ...args];

export const labDirs = new Map(
  readdirSync(COURSE, { recursive: true })
    .filter((path) => basename(path) === 'lab.yaml')
    .map((path) => [basename(dirname(path)), join(COURSE, dirname(path))]),
);

/** `play` throws if a case is not as expected. Words keep only the cases whose names have one of them. */
export async function runCases(all, play, { words, jobs }) {
  const cases = all.filter(({ name }) => words.length === 0 || words.some((word) => name.includes(word)));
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
  await Promise.all(Array.from({ length: Number(jobs) }, work));
  console.log(`${cases.length - failures} of ${cases.length} as expected`);
  process.exitCode = failures > 0 || cases.length === 0 ? 1 : 0;
}
