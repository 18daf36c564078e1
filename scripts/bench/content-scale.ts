// Usage: npx tsx scripts/bench/content-scale.ts, after a build. Compares a site that has the shipped course with one
// that has nine copies beside it. Exits 1 if start-up or a lesson page takes over 1.5 times as long.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { copyCourse } from '../../lib/authoring/scaffold/scaffold.ts';

const BUDGET = 1.5;
const ROUNDS = 5;
const REQUESTS = 20;
const LESSON = '/courses/rabbitmq/persistence';

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

async function measure(settings: object): Promise<Record<string, number>> {
  const server = spawn(process.execPath, ['bin/warren.mjs', 'start', '--port', '0'], {
    env: { ...process.env, ...settings },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  let origin = '';
  async function ask(path: string, init?: RequestInit): Promise<Headers> {
    const response = await fetch(origin + path, init);
    const text = await response.text();
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${text.slice(0, 200)}`);
    return response.headers;
  }
  async function warm(headers = {}): Promise<number> {
    const times = [];
    while (times.length < REQUESTS) times.push(await timed(() => ask(LESSON, { headers })));
    return median(times);
  }
  try {
    const startUp = await timed(async () => {
      for await (const line of createInterface(server.stdout)) {
        origin = /ready at (\S+)/.exec(line)?.[1] ?? '';
        if (origin) break;
      }
      await ask('/api/health');
    });
    const [first, guest] = [await timed(() => ask(LESSON)), await warm()];
    const body = JSON.stringify({ login: `reader-${Date.now()}`, password: 'correct horse' });
    const [cookie] = (await ask('/api/account/sign-up', { method: 'POST', body })).getSetCookie();
    const signedIn = await warm({ cookie: cookie?.split(';')[0] });
    return { 'Start-up': startUp, 'The first lesson page': first, 'A lesson page': guest, 'Signed in': signedIn };
  } finally {
    server.kill();
    await once(server, 'exit');
  }
}

const home = mkdtempSync(join(tmpdir(), 'warren-scale-'));
try {
  for (let copy = 1; copy < 10; copy++) copyCourse(resolve('content/rabbitmq'), join(home, 'courses', `copy-${copy}`));
  const [small, large]: [Record<string, number>[], Record<string, number>[]] = [[], []];
  // In turns, so that a busy spell falls on both.
  for (let round = 0; round < ROUNDS; round++) {
    small.push(await measure({ WARREN_DATA: join(home, 'small'), WARREN_CONTENT: '' }));
    large.push(await measure({ WARREN_DATA: join(home, 'large'), WARREN_CONTENT: join(home, 'courses') }));
  }
  for (const name of Object.keys(small[0] ?? {})) {
    const [one = 0, ten = 0] = [small, large].map((rounds) => median(rounds.map((round) => round[name] ?? 0)));
    console.log(
      `${name.padEnd(22)} ${one.toFixed(0).padStart(6)} ms ${ten.toFixed(0).padStart(6)} ms  x${(ten / one).toFixed(2)}`,
    );
    if (ten / one > BUDGET) process.exitCode = 1;
  }
} finally {
  rmSync(home, { recursive: true, force: true });
}
