import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nameCallee } from '../../lib/sandbox/callee.ts';
import { checksum } from '../../lib/sandbox/checksum.ts';
import { resolveRelative } from '../../lib/sandbox/resolve.ts';
import { studentFrames } from '../../lib/sandbox/stack-frames.ts';
import { fromBase64, toBase64 } from '../../lib/sandbox/traffic/moves.ts';
import { mutated } from '../support/mutations.ts';

const RUNS = { seed: 1, numRuns: 300 };

test('the frames of a stack are read back, whatever their files are called', () => {
  const file = fc.string({ unit: fc.constantFrom(...'a1 ().:/é'), minLength: 1 });
  const frames = fc.array(fc.tuple(fc.record({ file, line: fc.nat(), column: fc.nat() }), fc.boolean()));
  const check = (written) => {
    const lines = written.map(([{ file, line, column }, isNamed]) => {
      const place = `/lab/${file}:${line}:${column}`;
      return `    at ${isNamed ? `send (${place})` : place}\n    at node:internal:1:2`;
    });
    expect(studentFrames(['Error: /lab/a.js:1:1', ...lines].join('\n'))).toEqual(written.map(([frame]) => frame));
  };
  fc.assert(fc.property(frames, check), RUNS);
});

test('a damaged stack gives only frames that it holds', () => {
  const stacks = mutated('Error: x\n    at f (/lab/a.js:12:3)\n    at /lab/b.js:4:5', [' (/lab/', ...':()\n7']);
  const check = (stack) =>
    studentFrames(stack).every(({ file, line }) => stack.includes(`/lab/${file}:`) && Number.isInteger(line));
  fc.assert(fc.property(stacks, check), RUNS);
});

const notAFunction = (line, column) => ({
  name: 'TypeError',
  message: 'not a function',
  frames: [{ file: 'main.js', line, column }],
});

test('a callee is named from any place in any source, or the error is left as it is', () => {
  const sources = mutated("/* a */ ch.send('(', `b`,\n  ch.body(), // c\n  () => { f(); });", [..."()'`\n/*\\"]);
  const check = (source, line, column) => {
    const { message, frames } = nameCallee(notAFunction(line, column), source);
    expect(message).toMatch(/^([\w$. ]+ is )?not a function$/);
    expect(frames[0].line).toBeLessThanOrEqual(Math.max(line, source.split('\n').length));
  };
  fc.assert(fc.property(sources, fc.integer({ min: 1, max: 4 }), fc.nat(30), check), RUNS);
});

test('an address in a template is no comment', () => {
  const source = 'amqp.conect(`amqp://localhost`); ch.nope();';
  expect(nameCallee(notAFunction(1, source.indexOf('nope') + 1), source).message).toBe('ch.nope is not a function');
});

test('the longest source and stack are read quickly', () => {
  for (const piece of ['/* ', "\\'"]) {
    expect(nameCallee(notAFunction(1, 1), `f();\n${piece.repeat(66_000)}`).message).toBe('f is not a function');
  }
  expect(studentFrames(`    at ${' (/lab/'.repeat(100_000)}`)).toEqual([]);
}, 10_000);

test('a specifier finds one of the program’s files, or none', () => {
  const files = { 'a.js': '', 'lib/index.ts': '' };
  const specifiers = mutated('../lab/lib/../a.js', ['..', '/', 'lib', 'file://', 'constructor', '.ts']);
  const check = (specifier) =>
    [undefined, '/lab/a.js', '/lab/lib/index.ts'].includes(resolveRelative(files, '/lab/a.js', specifier));
  fc.assert(fc.property(specifiers, check), RUNS);
});

test('bytes survive base64', () => {
  const check = (bytes, times) => {
    const long = Buffer.concat(Array(times).fill(bytes));
    return toBase64(long) === long.toString('base64') && long.equals(fromBase64(toBase64(long)));
  };
  fc.assert(fc.property(fc.uint8Array(), fc.nat(2000), check), { ...RUNS, numRuns: 50 });
});

test('the checksum is FNV-1a, as stored transcripts and saved runs have it', () => {
  expect([checksum(''), checksum('foobar'), checksum('bar', checksum('foo'))]).toEqual([
    0x811c9dc5, 0xbf9cf968, 0xbf9cf968,
  ]);
});
