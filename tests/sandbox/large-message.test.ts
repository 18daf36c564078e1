import { expect, test } from 'vitest';
import { playStory } from '../../lib/grader/story/play.ts';
import { run } from '../../lib/grader/story/steps.ts';
import { loadRuntime } from '../../lib/hosts/node/runtime.ts';

async function publish(mebibytes, release = '4.2') {
  const source = `import amqp from 'amqplib';
const channel = await (await amqp.connect(process.env.AMQP_URL)).createChannel();
await channel.assertQueue('q');
channel.sendToQueue('q', Buffer.alloc(${mebibytes} * 2 ** 20));`;
  const files = { 'main.js': source };
  return playStory([run('main')], { runtime: await loadRuntime(), files, seed: 1, release });
}

test.each([21, 42])('a message of %i MiB gets the broker’s refusal', async (mebibytes) => {
  const { log } = await publish(mebibytes);
  expect(log.limit).toBeNull();
  expect(log.events.find(({ type }) => type === 'channel-closed').reason).toMatchObject({
    code: 406,
    text: `PRECONDITION_FAILED - message size ${mebibytes * 2 ** 20} is larger than configured max size 16777216`,
  });
});

test('a release that takes a large message gets it whole', async () => {
  const { history } = await publish(17, '3.13');
  expect([...history.messages.values()].map(({ info }) => info.body.length)).toEqual([17 * 2 ** 20]);
});

test.each([
  [21, '3.13', /traffic limit.* Look for a very large message\.$/],
  [100, '4.2', /memory limit.* very large/],
])('a limit that %i MiB trips on %s speaks of size', async (mebibytes, release, words) => {
  expect((await publish(mebibytes, release)).log.limit.message).toMatch(words);
});
