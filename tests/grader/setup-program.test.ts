import { expect, test } from 'vitest';
import { arrange, bindQueue, declareExchange, declareQueue, publish, run } from 'warren/lab';
import { playStory } from '@/lib/grader/story/play.ts';
import { setupProgram } from '@/lib/grader/story/setup-program.ts';
import { loadRuntime } from '@/lib/hosts/node/runtime.ts';

async function brokerAfter(steps, files = {}) {
  const { log, history } = await playStory(steps, { runtime: await loadRuntime(), files, seed: 1 });
  expect(log.programs.filter(({ exitCode }) => exitCode !== 0)).toEqual([]);
  return {
    exchanges: history.exchanges.map(({ info }) => [info.name, info.type, info.durable]),
    bindings: [...history.bindings.values()].map(({ info }) => info),
    queues: [...history.queues.values()].map(({ info, copies }) => ({
      declared: [info.name, info.type, info.durable, info.settings],
      messages: copies.map(({ message: { info } }) => [info.body, { headers: {}, ...info.properties }]),
    })),
  };
}

test('leaves the broker as the story’s first steps do', async () => {
  const story = [
    arrange('Declare\nthings', [
      declareExchange('sales', 'headers'),
      declareQueue('it’s "odd"', { type: 'quorum', arguments: { 'x-max-length': 5 } }),
      declareQueue('brief', { durable: false }),
      bindQueue('brief', 'sales', '', { 'x-match': 'any', region: 'eu' }),
    ]),
    arrange('Fill them', [
      publish([{ name: "O'Hare\n\\" }, 7], { exchange: 'sales', properties: { headers: { region: 'eu' } } }),
      publish(['line\none', '🐇', Uint8Array.of(0xff, 0)], {
        key: 'it’s "odd"',
        properties: { expiration: '60000', deliveryMode: 1 },
      }),
    ]),
  ];
  const expected = await brokerAfter(story);
  expect(expected.queues.map(({ messages }) => messages.length)).toEqual([3, 2]);
  expect(await brokerAfter([run('setup')], { 'setup.js': setupProgram(story) })).toEqual(expected);
});

test('leaves out what is arranged once a program has run', () => {
  expect(setupProgram([run('main'), arrange('Later', [declareQueue('late')])])).toBeUndefined();
});
