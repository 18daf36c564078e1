import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { SMALL_LAB } from '../support/labs.ts';
import { tempFolder } from '../support/temp-folder.ts';

function warren(cwd, ...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [resolve('bin/warren.mjs'), ...args], {
    cwd,
    encoding: 'utf8',
    env: { PATH: process.env.PATH },
  });
  return { status, stdout, stderr };
}

describe('warren run', () => {
  test('runs programs side by side, with their arguments and the files that they name', () => {
    const open = `const channel = await (await require('amqplib').connect()).createChannel(); await channel.assertQueue('q');`;
    const folder = tempFolder({
      'receive.js': `${open} channel.consume('q', (message) => console.log(process.argv[2], String(message.content)));`,
      'my app/send.ts': `import { greeting } from './words/index.js'; ${open} channel.sendToQueue('q', Buffer.from(greeting + process.argv[2]));`,
      'my app/words/index.ts': `export const greeting: string = require('./hello.json');`,
      'my app/words/hello.json': '"hello "',
      'unrelated.bin': Buffer.alloc(1_000_000),
    });
    expect(warren(folder, 'run', 'receive.js got', 'my app/send.ts', '--', 'world')).toEqual({
      status: 0,
      stdout: 'got hello world\n',
      stderr: '',
    });
  });

  test('gives dotenv the .env beside the program', () => {
    const folder = tempFolder({ 'app/a.js': "import 'dotenv/config'; console.log(process.env.A);", 'app/.env': 'A=1' });
    expect(warren(folder, 'run', 'app/a.js')).toEqual({ status: 0, stdout: '1\n', stderr: '' });
  });

  test.each([
    ['UTF-8 with a mark', Buffer.from('\uFEFFconsole.log("é")\r\n')],
    ['UTF-16', Buffer.from('\uFEFFconsole.log("é")\r\n', 'utf16le')],
  ])('reads %s', (_name, bytes) => {
    expect(warren(tempFolder({ 'a.js': bytes }), 'run', 'a.js').stdout).toBe('é\n');
  });

  test('reads another encoding only when it is named', () => {
    const dir = tempFolder({ 'a.js': Buffer.from('console.log("é")', 'latin1') });
    expect(warren(dir, 'run', 'a.js')).toMatchObject({ status: 2, stderr: expect.stringContaining('--encoding NAME') });
    expect(warren(dir, 'run', 'a.js', '--encoding', 'latin1').stdout).toBe('é\n');
  });

  test.each([
    ['console.log(1);\nthrow new Error("no");', 'a: Error: no\n    at a.js:2'],
    ['console.log(1); while (true);', 'computation limit'],
    ['console.log(1); process.exit(3);', 'a exited with code 3'],
  ])('exits 1 for %s', (source, message) => {
    expect(warren(tempFolder({ 'a.js': source }), 'run', 'a.js')).toEqual({
      status: 1,
      stdout: '1\n',
      stderr: expect.stringContaining(message),
    });
  });
});

describe('warren grade', () => {
  test('exits 0 for a right answer', () => {
    const { status, stdout } = warren(tempFolder(SMALL_LAB), 'grade', '.', 'solution', '--seed', '7', '--json');
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({
      lab: 'small',
      passed: true,
      seed: 7,
      goals: [{ id: 'kept', met: true }],
    });
  });

  test('exits 1 for a wrong one, and says why', () => {
    const { status, stdout } = warren(tempFolder(SMALL_LAB), 'grade', '.', 'starter');
    expect(status).toBe(1);
    expect(stdout).toMatch(/Expected: \d+ orders in `orders`\n +Seen: +0\n +Why: +All \d+ were transient/);
  });
});

test.each([
  [['run'], 'name at least one program'],
  [['run', 'nope.js'], 'nope.js is not there'],
  [['run', 'huge.js'], 'over the limit of 200000 characters'],
  [['run', 'huge.js', '--fast'], "Unknown option '--fast'"],
  [['grade', '.'], 'name two folders'],
  [['grade', 'starter', 'solution'], 'this folder is not a lab'],
  [['grade', '.', 'solution', '--seed', 'x'], '--seed takes a whole number'],
  [['nonsense'], 'there is no command "nonsense"'],
])('bad usage exits 2 with one message: %j', (args, message) => {
  const { status, stdout, stderr } = warren(tempFolder({ ...SMALL_LAB, 'huge.js': ' '.repeat(700_000) }), ...args);
  expect({ status, stdout, lines: stderr.trim().split('\n') }).toEqual({
    status: 2,
    stdout: '',
    lines: [expect.stringContaining(message)],
  });
});
