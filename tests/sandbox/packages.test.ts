import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { advance, crashBroker, killNode, restartBroker, start } from 'warren/lab';
import { explainProgramError } from '@/lib/grader/explain/errors.ts';
import { sourceNudges } from '@/lib/grader/explain/source-nudges.ts';
import { playStory } from '@/lib/grader/story/play.ts';
import { installed, vendorUrl } from '@/lib/hosts/node/installation.ts';
import { loadRuntime } from '@/lib/hosts/node/runtime.ts';
import { readSourceFolder } from '@/lib/hosts/node/source-folder.ts';
import { JavaScriptRuntime } from '@/lib/sandbox/javascript-runtime.ts';
import { bundlesUsedBy, PACKAGES } from '@/lib/sandbox/packages.ts';
import { runPrograms } from '../support/sandbox.ts';
import { tempFolder } from '../support/temp-folder.ts';

const linesOf = (log, type) => log.events.filter((event) => event.type === type).map((event) => event.site?.line);
const printedIn = (log) => log.output.map(({ text }) => text).join('');

test('the versions that a downloaded project names are those that run', () => {
  for (const [name, { version }] of Object.entries(PACKAGES))
    expect(JSON.parse(readFileSync(`node_modules/${name}/package.json`, 'utf8')).version).toBe(version);
});

test.each([
  ["import { v4 }\n  from 'uuid'; import 'dotenv/config';", ['dotenv', 'uuid']],
  ['const { v4 } = await import(`uuid`)', ['uuid']],
  ["require('node:crypto').createHash('md5')", ['hashes']],
  ["// import 'dotenv/config';\nconst uuid = { kind: 'uuid' }; require('./uuid.js');", []],
])('%j needs %j', (source, bundles) => {
  expect(bundlesUsedBy({ 'main.js': source, 'notes.md': "require('dotenv')" })).toEqual(bundles);
});

test('a package is fetched only for a program that uses it, and again after a failure', async () => {
  const text = (name) => readFileSync(installed('public', vendorUrl('runner'), name), 'utf8');
  const download = vi.fn(async (name) => text(name)).mockResolvedValueOnce(undefined);
  const runtime = await JavaScriptRuntime.load((await loadRuntime()).wasm, text('guest.js'), download);
  const play = async (source) =>
    (await playStory([start('main'), advance(1)], { runtime, files: { 'main.js': source }, seed: 1 })).log;
  await play("require('amqplib')");
  expect(download).not.toHaveBeenCalled();
  const uses = "console.log(require('uuid').v4().length)";
  expect((await play(uses)).programs[0].error.message).toMatch(/could not download uuid/);
  for (const _ of [1, 2]) expect(printedIn(await play(uses))).toBe('36\n');
  expect(download.mock.calls).toEqual([['package-uuid.js'], ['package-uuid.js']]);
  expect((await play("require('uu' + 'id')")).programs[0].error.message).toMatch(/only if the source names it/);
});

test('ids follow from the seed, and differ between programs', async () => {
  const files = { 'a.ts': "import { v1, v4, v6, v7 } from 'uuid'; console.log(v1(), v4(), v6(), v7());" };
  const ids = async (seed) => (await runPrograms(files, { seed, entries: ['a.ts', 'a.ts'] })).stdout.trim().split(/\s/);
  expect(await ids(1)).toEqual(await ids(1));
  expect(new Set([...(await ids(1)), ...(await ids(2))]).size).toBe(16);
});

test('what is not there is said, with what is', async () => {
  const { error } = (await runPrograms("\nimport express from 'express';")).program;
  expect(error.message).toMatch(/'express'.*amqplib, amqp-connection-manager, dotenv, uuid, and Node's assert/);
  expect(error.frames[0].line).toBe(2);
  const { message } = (await runPrograms("import uuid from 'uuid';")).program.error;
  expect(explainProgramError(message).text).toMatch(/no default export/);
});

test('a folder’s .env is read only for a program that uses dotenv', async () => {
  const namesWith = async (source) =>
    Object.keys(await readSourceFolder(tempFolder({ 'a.js': source, '.env': 'A=1' })));
  expect(await namesWith("import 'dotenv/config';")).toEqual(['a.js', '.env']);
  expect(await namesWith("import 'amqplib';")).toEqual(['a.js']);
});

const MANAGED = `import manager from 'amqp-connection-manager';
const connection = manager.connect(process.env.AMQP_URLS.split(','), { reconnectTimeInSeconds: 1 });
const channel = connection.createChannel({ json: true,
  setup: (raw) => raw.assertQueue('jobs', { arguments: { 'x-queue-type': 'quorum' } }) });
const seen = new Set();
await channel.consume('jobs', (message) => { seen.add(String(message.content));
  channel.ack(message); }, { prefetch: 2 });
const sent = [];
for (let job = 0; job < 10; job++) {
  if (job % 2) sent.push(channel.sendToQueue('jobs', job, { persistent: true, timeout: 60000 }));
  else sent.push(channel.publish('', 'jobs', job, { persistent: true }));
  await new Promise((resolve) => setTimeout(resolve, 500));
}
await Promise.all(sent);
await new Promise((resolve) => setTimeout(resolve, 500));
console.log([...seen].sort().join(''));
await connection.close();`;

test.each([
  ['a restart', restartBroker(), 1],
  ['a crash', crashBroker(), 1],
  ['the loss of a node', killNode(1), 3],
])('amqp-connection-manager carries on through %s, and each call keeps its line', async (_, fault, nodes) => {
  const materials = { runtime: await loadRuntime(), files: { 'main.js': MANAGED }, seed: 1, nodes };
  const play = async () => (await playStory([start('main'), advance(700), fault, advance(60_000)], materials)).log;
  const log = await play();
  expect(printedIn(log)).toBe('0123456789\n');
  expect(log.programs[0]).toMatchObject({ outcome: 'exited', exitCode: 0 });
  expect(linesOf(log, 'connection-opened')).toEqual([2, 2]);
  expect(linesOf(log, 'queue-declared')[0]).toBe(4);
  expect(linesOf(log, 'consumer-started')).toEqual([6, 6]);
  expect(linesOf(log, 'published')).toEqual([11, 10, 11, 10, 11, 10, 11, 10, 11, 10]);
  expect(new Set(linesOf(log, 'removed'))).toEqual(new Set([7]));
  expect(linesOf(log, 'connection-closed').at(-1)).toBe(17);
  expect((await play()).events).toEqual(log.events);
});

test('a buffered publish that fails points at its line', async () => {
  const { program } =
    await runPrograms(`const connection = require('amqp-connection-manager').connect('amqp://localhost:1');
    const channel = connection.createChannel({ publishTimeout: 100 });
    channel.sendToQueue('jobs', 'late');`);
  expect(program.error).toMatchObject({ message: 'timeout', frames: [{ line: 3 }] });
});

test('amqp-connection-manager’s own ways are not taken for slips in amqplib', () => {
  const titles = (source) => sourceNudges({ 'main.js': source }).map(({ title }) => title);
  expect(titles(`${MANAGED}\nawait channel.sendToQueue('jobs', 1);`)).toEqual([]);
  expect(titles(MANAGED.replace('persistent', 'durable'))).toEqual(['`sendToQueue` has no option `durable`']);
});

test('a message over the broker’s limit is refused by the broker', async () => {
  const { stdout, log } = await runPrograms(`const connection = await require('amqplib').connect();
    const channel = (await connection.createChannel()).on('error', (error) => console.log(error.message));
    channel.publish('amq.fanout', '', Buffer.alloc(2 ** 24 + 1));`);
  expect(stdout, log.limit?.message).toContain('message size 16777217 is larger than configured max size 16777216');
});
