import { describe, expect, test } from 'vitest';
import { runPrograms } from '../support/sandbox.ts';

describe('TypeScript', () => {
  test('runs with types, enums, type-only imports and files beside it', async () => {
    const { stdout } = await runPrograms({
      'main.ts': `import amqp, { type Channel, ConsumeMessage } from 'amqplib';
        import { twice } from './twice.js';
        enum Mode { Transient = 1, Persistent }
        const use = (channel?: Channel, message?: ConsumeMessage): number => twice<number>(Mode.Persistent);
        console.log(use(), typeof amqp.connect, require('./twice').twice(1), await Promise.resolve('top' as string));`,
      'twice.ts': 'export const twice = <T extends number>(value: T): number => value * 2;',
    });
    expect(stdout).toBe('4 function 2 top\n');
  });

  test('is accepted in a .js file', async () => {
    expect((await runPrograms('const count: number = 3;\nconsole.log(count);')).stdout).toBe('3\n');
  });
});

test('a file with a byte-order mark and Windows line ends runs', async () => {
  expect((await runPrograms('\uFEFF#!/usr/bin/env node\r\nconsole.log(1);\r\n')).stdout).toBe('1\n');
});

describe('an error is placed at the line of the student', () => {
  test.each([
    ['a throw', { 'main.js': '\n\nthrow new Error("x");' }, 'Error', 'main.js', 3],
    ['a missing property', { 'main.js': 'const a = null;\n\nconsole.log(a.b);' }, 'TypeError', 'main.js', 3],
    ['a missing name', { 'main.js': 'await null;\n\nnothing;' }, 'ReferenceError', 'main.js', 3],
    ['a syntax error', { 'main.js': 'const a = 1;\nconst b = ;\n' }, 'SyntaxError', 'main.js', 2],
    ['a TypeScript syntax error', { 'main.ts': 'type A = 1;\n\nconst b: = 1;' }, 'SyntaxError', 'main.ts', 3],
    ['a throw after types', { 'main.ts': 'interface A {\n  a: 1;\n}\nthrow new Error("x");' }, 'Error', 'main.ts', 4],
    [
      'a floating promise',
      { 'main.js': 'async function f() {\n  await null;\n  throw new Error("x");\n}\nf();' },
      'Error',
      'main.js',
      3,
    ],
    [
      'an imported file',
      { 'main.js': 'import "./other.js";', 'other.js': 'export {};\nnull.x;' },
      'TypeError',
      'other.js',
      2,
    ],
    [
      'bad syntax in a required file',
      { 'main.js': 'require("./other");', 'other.js': '\nlet let = ;' },
      'SyntaxError',
      'other.js',
      2,
    ],
    ['a missing import', { 'main.js': '\nimport http from "node:http";' }, 'Error', 'main.js', 2],
    ['a failed assertion', { 'main.js': '\nrequire("assert").strictEqual(1, 2);' }, 'AssertionError', 'main.js', 2],
  ])('%s', async (_name, files, name, file, line) => {
    const { program } = await runPrograms(files);
    expect(program).toMatchObject({ outcome: 'threw', exitCode: 1, error: { name } });
    expect(program.error.frames[0]).toMatchObject({ file, line });
  });
});

test.each([
  ["await ch.sendToqueue('a(', Buffer.from('b'));", 'ch.sendToqueue', 2],
  ['ch.inner.close();', 'ch.inner.close', 2],
  ['if (ch) console.log(ch.get(JSON.stringify(ch)));', 'ch.get', 2],
  ['ch.publish(\n  ch,\n  String(1),\n);', 'ch.publish', 2],
  ['[1].forEach((item) => {\n  ch.ack(item);\n});', 'ch.ack', 3],
  ['ch.send(ch.body());', 'ch.body or ch.send', 2],
])('calling what is not a function names it: %s', async (source, callee, line) => {
  const { error } = (await runPrograms(`const ch = { inner: {} };\n${source}`)).program;
  expect([error.message, error.frames[0].line]).toEqual([`${callee} is not a function`, line]);
});

describe('what is unavailable is named', () => {
  test.each([
    ['require("node:child_process")', "Cannot find module 'node:child_process': it is not available in the sandbox"],
    ['import net from "net"', "Cannot find module 'net': it is not available in the sandbox"],
    ['import express from "express"', "Cannot find module 'express'"],
    ['require("./nope")', "Cannot find module './nope': there is no such file"],
    ['import { createSign } from "node:crypto"; createSign("md5")', 'crypto.createSign is not available'],
    [
      'require("fs").writeFileSync("a", "b")',
      'fs.writeFileSync is not available in the sandbox. Its files are a read-only copy.',
    ],
    ['require("fs").createReadStream("a")', 'fs.createReadStream is not available'],
    ['await fetch("http://localhost")', 'fetch is not available'],
    ['process.stdin.on("data", () => {})', 'process.stdin is not available'],
    ['new Intl.ListFormat()', 'Intl.ListFormat is not available'],
    ['await require("amqplib").connect("amqps://localhost")', 'TLS is not available'],
    ['await require("amqplib").connect("amqp://broker.invalid")', 'the sandbox has no network'],
  ])('%s', async (source, message) => {
    expect((await runPrograms(source)).program.error?.message).toContain(message);
  });
});

describe('nothing of the host is in reach', () => {
  test('the globals are those of the language and of Node', async () => {
    const names = [
      'window',
      'self',
      'document',
      'localStorage',
      'indexedDB',
      'XMLHttpRequest',
      'WebSocket',
      'postMessage',
      'importScripts',
      'WebAssembly',
      'hostCalls',
      'guestModule',
    ];
    const { stdout } = await runPrograms(
      `console.log(${JSON.stringify(names)}.filter((name) => Function('return typeof ' + name)() !== 'undefined'))`,
    );
    expect(stdout).toBe('[]\n');
  });

  test('files and settings are those of the run alone', async () => {
    const { stdout } = await runPrograms(`const fs = require('fs');
      console.log(fs.readdirSync('/'), fs.existsSync('../package.json'), fs.existsSync('constructor'), Object.keys(process.env));`);
    expect(stdout).toBe("[ 'lab' ] false false [ 'AMQP_URL', 'AMQP_URLS' ]\n");
  });

  test('programs share no state', async () => {
    const files = {
      'a.js': 'globalThis.mark = Object.prototype.mark = 1;',
      'b.js': 'console.log(globalThis.mark, {}.mark);',
    };
    expect((await runPrograms(files, { entries: ['a.js', 'b.js'] })).stdout).toBe('undefined undefined\n');
  });
});

describe('virtual time', () => {
  test('a day passes at once, on every clock', async () => {
    const { stdout } = await runPrograms(`const before = Date.now();
      setTimeout(() => console.log(Date.now() - before, performance.now(), process.uptime(), new Date().toISOString()), 86_400_000);`);
    expect(stdout).toBe('86400000 86400000 86400 2026-01-06T09:00:00.000Z\n');
  });

  test('polling with setImmediate does not freeze the clock', async () => {
    const { stdout } = await runPrograms(`let done = false; setTimeout(() => { done = true; }, 500);
      while (!done) await new Promise(setImmediate);
      console.log('done');`);
    expect(stdout).toBe('done\n');
  });

  test('other programs go on while one is in a busy wait', async () => {
    const files = {
      'busy.js': 'const end = Date.now() + 5000; while (Date.now() < end); console.log("busy");',
      'other.js': 'setTimeout(() => console.log("other"), 1000);',
    };
    expect((await runPrograms(files, { entries: ['busy.js', 'other.js'] })).stdout).toBe('other\nbusy\n');
  });

  test('randomness follows from the seed', async () => {
    const print = async (seed) =>
      (await runPrograms('console.log(Math.random(), crypto.randomUUID())', { seed })).stdout;
    expect(await print(1)).toBe(await print(1));
    expect(await print(1)).not.toBe(await print(2));
  });
});
