// A browser records Python in one worker and replays it in another. The server plays it across two processes.
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { run } from 'warren/lab';
import { importLab, type LoadedLab, loadLab } from '@/lib/content/labs/load-lab.ts';
import { loadRuntime } from '@/lib/hosts/node/runtime.ts';
import { labCacheDir } from '@/lib/hosts/node/settings.ts';
import { GraderPool, labJob } from '@/lib/hosts/pool/grader-pool.ts';
import { serveRecording } from '@/lib/hosts/worker/record.ts';
import { serveJob } from '@/lib/hosts/worker/serve-job.ts';
import { readTranscript } from '@/lib/sandbox/traffic/transcript.ts';
import { loadInterpreter } from '../support/python.ts';

const pool = new GraderPool({ size: 1, withinMs: 30_000 });
let lab: LoadedLab;

beforeAll(async () => {
  lab = await loadLab('tests/fixtures/courses/workbench/restart/labs/keep-orders', labCacheDir());
  await loadInterpreter();
}, 120_000);
afterAll(() => pool.close());

async function messagesOf(serve, job) {
  const messages = [];
  const host = {
    runtime: loadRuntime,
    interpreter: loadInterpreter,
    importLab: () => importLab(lab),
    startStopwatch: () => () => false,
    post: (message) => messages.push(message),
  };
  await serve({ job, withinMs: 1 }, host);
  return messages;
}

const record = (play) => messagesOf(serveRecording, { kind: 'record', play });
const replay = async (play, transcript) => (await messagesOf(serveJob, { ...play, transcript })).at(-1).result;

test.each(['solution', 'starter'])('every play of the %s is the same in a browser as on the server', async (part) => {
  const request = { lab, language: 'python', files: lab.python[part], seed: 3, explore: { until: 'all' } } as const;
  const messages = await record(labJob(request));
  const report = await replay(labJob(request), readTranscript(messages.at(-1).result));
  expect(report).toEqual(await pool.runLab(request));
  expect(report.passed).toBe(part === 'solution');
  expect(report.plays).toBeGreaterThan(1);
  expect([...new Set(messages.map(({ type }) => type))]).toEqual(['started', 'progress', 'done']);
});

test('the traffic of another play is refused', async () => {
  const job = labJob({ lab, language: 'python', files: lab.python.solution, seed: 3 });
  const transcript = readTranscript((await record(job)).at(-1).result);
  expect(await replay({ ...job, variation: [{ kind: 'network', value: 9 }] }, transcript)).toMatchObject({
    passed: false,
    refusal: expect.any(String),
  });
});

test('a damaged transcript is refused or played, and never breaks the grader', async () => {
  const source = "import pika\npika.BlockingConnection().channel().basic_publish('', 'jobs', 'a')\nprint(1)";
  const play = { kind: 'programs', files: { 'main.py': source }, steps: [run('main')], seed: 1 };
  const text = (await record(play)).at(-1).result;
  const damage = fc.tuple(
    fc.nat(text.length - 1),
    fc.nat(8),
    fc.constantFrom('', '0', '9999999999', 'A', '"', '[', '],[', '-'),
  );
  await fc.assert(
    fc.asyncProperty(damage, async ([at, cut, added]) => {
      const transcript = readTranscript(text.slice(0, at) + added + text.slice(at + cut));
      if (typeof transcript === 'string') return transcript.startsWith('The run’s traffic');
      return (await replay(play, transcript)).programs[0].outcome !== 'running';
    }),
    { seed: 8, numRuns: 300 },
  );
});
