import { expect, test } from 'vitest';
import { playStory } from '@/lib/grader/story/play.ts';
import { run } from '@/lib/grader/story/steps.ts';
import { loadRuntime } from '@/lib/hosts/node/runtime.ts';
import { Instance } from '@/lib/sandbox/instance.ts';

const TAMPERING = `globalThis.secret = 'SECRET-' + 'OF-ANOTHER'; Array.prototype.map = null;
  require('amqplib').connect = () => 'changed'; Promise.reject(1).catch(() => {});`;

const ENDINGS = {
  'an exit': 'process.exit(0);',
  'an error': 'throw new Error("no");',
  'an endless loop': 'for (;;);',
  'a stack overflow': '(function deeper() { deeper(); })();',
  'a timer still set': 'setInterval(() => {}, 5000);',
  'memory that has grown': 'globalThis.large = Buffer.alloc(8e6, secret);',
};

const PROBE = `const connection = await require('amqplib').connect('amqp://localhost');
  console.log(typeof secret, [1].map((n) => n + Math.random()), Buffer.allocUnsafe(4e5).includes('SECRET'));
  await connection.close();`;

const play = async (source) =>
  (await playStory([run('main')], { runtime: await loadRuntime(), files: { 'main.js': source }, seed: 1 })).log;

test.each(Object.entries(ENDINGS))('nothing passes to the next run from one that ends with %s', async (_, ending) => {
  const before = await play(PROBE);
  expect(before.output[0].text).toMatch(/^undefined .* false\n$/);
  await play(TAMPERING + ending);
  expect(await play(PROBE)).toEqual(before);
});

test('an instance that is reset equals a new one, byte for byte and field for field', async () => {
  const { wasm, snapshot } = await loadRuntime();
  const [used, fresh] = [await Instance.create(wasm, snapshot), await Instance.create(wasm, snapshot)];
  used.callbacks = { interrupt: () => false };
  used.vm.registerHostCallback('left', () => used.vm.undefined);
  used.vm.evalCode('globalThis.secret = "x".repeat(999)');
  used.vm.global.setProp('flag', used.vm.true);
  used.reset();
  const memoryOf = ({ vm }) => Buffer.from(vm._getExports().memory.buffer);
  expect(memoryOf(used).equals(memoryOf(fresh))).toBe(true);
  const fieldsOf = ({ vm: { exports, instance: _, decoder: __, ...fields } }) => [
    Object.entries(exports).flatMap(([name, each]) => (each instanceof WebAssembly.Global ? [name, each.value] : [])),
    Object.entries(fields).map(([name, value]) => [name, typeof value === 'function' ? 'a function' : value]),
  ];
  expect(fieldsOf(used)).toEqual(fieldsOf(fresh));
});
