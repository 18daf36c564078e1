import { expect, test } from 'vitest';
import { advance, arrange, clearAlarm, declareQueue, publish, raiseAlarm, run, start } from 'warren/lab';
import { printedBy } from '@/lib/grader/example.ts';
import { lifeStory } from '@/lib/grader/explain/life-story.ts';
import { findProblems } from '@/lib/grader/explain/problems.ts';
import { playStory } from '@/lib/grader/story/play.ts';
import { loadRuntime } from '@/lib/hosts/node/runtime.ts';

const files = {
  'relay.js': `const connection = await require('amqplib').connect(process.env.AMQP_URL);
connection.on('blocked', console.log).on('unblocked', () => console.log('unblocked'));
const channel = await connection.createChannel();
await channel.prefetch(1);
channel.consume('in', (message) => {
  channel.sendToQueue('out', message.content);
  channel.ack(message);
});`,
  'elsewhere.js': `await require('amqplib').connect('amqp://localhost');`,
};
const setUp = arrange('Set up', [declareQueue('in'), declareQueue('out'), publish(['a', 'b'], { key: 'in' })]);

async function play(steps, options = {}) {
  const { log, history } = await playStory([setUp, ...steps], {
    runtime: await loadRuntime(),
    files,
    seed: 1,
    ...options,
  });
  const whyOf = (id) => {
    const { chapters, outcomes } = lifeStory(history, history.messages.get(id));
    return [...chapters, ...outcomes].map(({ why }) => why?.text).join(' ');
  };
  return { printed: printedBy(log), problems: findProblems(log, history, files), whyOf };
}

test('a worker that publishes where it consumes is told why it is stuck', async () => {
  const { printed, problems, whyOf } = await play([raiseAlarm('memory'), start('relay'), advance(300_000)]);
  expect(printed).toBe('low on memory');
  expect(problems).toMatchObject([{ title: 'An alarm held up the acknowledgements of `relay`', site: { line: 6 } }]);
  for (const id of [1, 2]) expect(whyOf(id)).toContain('blocked by the memory alarm');
});

test('what an alarm on another node held says so afterwards', async () => {
  const node = { node: 3 };
  const story = [raiseAlarm('disk', node), start('relay'), advance(5000), clearAlarm('disk', node)];
  const { printed, whyOf } = await play(story, { nodes: 3 });
  expect(printed).toBe('low on disk\nunblocked');
  expect(whyOf(3)).toContain('blocked for 5 s by the disk alarm on node 3');
  expect(whyOf(4)).not.toContain('blocked');
});

test('peers and AMQP_URL lead to the lab’s virtual host, and another address is explained', async () => {
  const { problems, whyOf } = await play([start('relay'), run('elsewhere')], { vhost: 'shop/eu 1' });
  expect(whyOf(4)).toContain('`out` had no consumer');
  expect(problems).toMatchObject([{ why: { text: expect.stringContaining('AMQP_URL') } }]);
});
