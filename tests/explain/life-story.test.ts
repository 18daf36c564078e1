import { expect, test } from 'vitest';
import {
  advance,
  arrange,
  bindQueue,
  consume,
  declareExchange,
  declareQueue,
  pause,
  peer,
  publish,
  restartBroker,
  run,
  start,
  stop,
} from 'warren/lab';
import { siteBehind } from '@/lib/grader/explain/blame.ts';
import { describeEvent } from '@/lib/grader/explain/describe-event.ts';
import { lifeStory } from '@/lib/grader/explain/life-story.ts';
import { play } from './play.ts';

/** The story of the message with that body. */
async function storyOf(body, actions, ...steps) {
  const { history } = await play([arrange('Set up', actions), ...steps]);
  for (const event of history.events) expect(describeEvent(history, event)).not.toMatch(/undefined|NaN|^[a-z-]+$/);
  const message = [...history.messages.values()].find(({ info }) => String(Buffer.from(info.body)) === body);
  const { outcomes, chapters } = lifeStory(history, message);
  const told = ({ title, why }) => `${title}. ${why?.text ?? ''} [${why?.topic ?? ''}]`;
  return { outcome: outcomes.map(told).join('\n'), life: chapters.map(told).join('\n') };
}

const jobs = (args = {}, options = {}) => declareQueue('jobs', { arguments: args, ...options });
const send = (items, properties = {}) => publish(items, { key: 'jobs', properties });
const worker = (options) => start(peer('worker', [consume('jobs', options)]));

test('a transient message lost in a restart', async () => {
  const { outcome, life } = await storyOf('a', [jobs(), send(['a'], { deliveryMode: 1 })], restartBroker());
  expect(life).toContain('`setup` published it, transient, to the default exchange with routing key `jobs`');
  expect(outcome).toMatch(/^Lost from `jobs`\. It was transient.*\[persistence\]$/);
});

test('a persistent message in a queue that is not durable', async () => {
  const { outcome } = await storyOf('a', [jobs({}, { durable: false }), send(['a'])], restartBroker());
  expect(outcome).toMatch(/`jobs` is not durable.*\[queue-flags\]$/);
});

test('the shorter of two TTLs, and an expiry held up behind the head', async () => {
  const actions = [jobs({ 'x-message-ttl': 60_000 }), send(['slow']), send(['quick'], { expiration: '5000' })];
  const { outcome } = await storyOf('quick', actions, advance(90_000));
  expect(outcome).toMatch(
    /^Expired in `jobs`\. Its own expiration of 5 s ran out.*the shorter wins.*55 s late.*no dead-letter exchange/,
  );
});

test('a dead letter is followed into its next queue', async () => {
  const parking = [declareExchange('dlx', 'fanout'), declareQueue('parked'), bindQueue('parked', 'dlx')];
  const actions = [...parking, jobs({ 'x-dead-letter-exchange': 'dlx' }), send(['a'])];
  const { outcome, life } = await storyOf('a', actions, worker({ settle: 'reject' }));
  expect(life).toMatch(
    /Dead-lettered from `jobs`\. The consumer rejected it.*\nRepublished to exchange `dlx`.*\nArrived in `parked`\. `dlx` is a fanout/,
  );
  expect(outcome).toMatch(/^Dead-lettered from `jobs`.*\nStill in `parked`\. `parked` had no consumer/);
});

test('a dead letter that finds no queue', async () => {
  const actions = [
    declareExchange('dlx', 'direct'),
    jobs({ 'x-dead-letter-exchange': 'dlx', 'x-message-ttl': 10 }),
    send(['a']),
  ];
  const { outcome } = await storyOf('a', actions, advance(1000));
  expect(outcome).toMatch(/\nDiscarded.*Nothing was bound to exchange `dlx`.*\[dead-lettering\]$/);
});

test('an unroutable message is shown the bindings that it missed', async () => {
  const actions = [
    declareExchange('x', 'topic'),
    jobs(),
    bindQueue('jobs', 'x', 'job.*'),
    publish(['a'], { exchange: 'x', key: 'job.eu.new' }),
  ];
  expect((await storyOf('a', actions)).outcome).toMatch(
    /`job\.eu\.new` led to no queue.*bindings for `job\.\*`.*`mandatory`.*\[routing\]$/,
  );
});

test('both ways of overflowing', async () => {
  const dropped = await storyOf('a', [jobs({ 'x-max-length': 1 }), send(['a', 'b'])]);
  expect(dropped.outcome).toMatch(/^Dropped.*at most 1 ready message\. With `drop-head`.*\[length-limits\]$/);
  const refused = await storyOf('b', [jobs({ 'x-max-length': 1, 'x-overflow': 'reject-publish' }), send(['a', 'b'])]);
  expect(refused.outcome).toMatch(/^Refused by `jobs`\. `jobs` was full/);
});

test('waiting for a consumer, and waiting for its prefetch', async () => {
  const late = await storyOf('a', [jobs(), send(['a']), pause(4000)], worker());
  expect(late.life).toMatch(/Delivered to `worker`, after waiting 4 s\. `jobs` had no consumer/);
  const busy = await storyOf('b', [jobs(), send(['a', 'b'])], worker({ prefetch: 1, workMs: 3000 }), advance(10_000));
  expect(busy.life).toMatch(
    /after waiting 3 s\. `worker` already held as many unacknowledged messages as its prefetch allows/,
  );
});

test('a redelivery after a consumer died', async () => {
  const steps = [worker({ settle: 'hold' }), stop('worker'), run(peer('spare', [consume('jobs', { count: 1 })]))];
  const { outcome, life } = await storyOf('a', [jobs(), send(['a'])], ...steps);
  expect(life).toMatch(
    /Put back in `jobs`\. The (connection|channel) closed before it was acknowledged.*\nRedelivered to `spare`/,
  );
  expect(outcome).toMatch(/^Acknowledged and removed from `jobs`/);
});

test('a poison message and the delivery limit', async () => {
  const actions = [jobs({ 'x-delivery-limit': 2 }, { type: 'quorum' }), send(['a'])];
  expect((await storyOf('a', actions, worker({ settle: 'requeue' }))).outcome).toMatch(
    /delivered 3 times.*past the delivery limit/,
  );
});

test('a stream keeps what was read', async () => {
  const { outcome, life } = await storyOf(
    'a',
    [jobs({}, { type: 'stream' }), send(['a'])],
    worker({ prefetch: 5, offset: 'first' }),
  );
  expect(life).toContain('Read by `worker` at offset 0');
  expect(outcome).toMatch(/^Still in `jobs`\. A stream keeps.*\[streams\]$/);
});

test('what a timer or a restart did is traced to the line that decided it', async () => {
  const code = [
    "await channel.assertQueue('jobs', { messageTtl: 5000 });",
    "channel.sendToQueue('jobs', Buffer.from('its own TTL'), { expiration: 1000 });",
    "channel.sendToQueue('jobs', Buffer.from('the queue TTL'));",
    "await channel.assertQueue('kept');",
    "channel.sendToQueue('kept', Buffer.from('transient'));",
  ].join('\n');
  const { history } = await play([run('main'), advance(10_000), restartBroker()], { code });
  const removals = history.events.filter(({ type }) => type === 'removed');
  expect(removals.map((event) => siteBehind(history, event).line)).toEqual([3, 2, 6]);
});

test('a message that `reject-publish-dlx` turns away is followed to its dead-letter queue', async () => {
  const full = { 'x-max-length': 1, 'x-overflow': 'reject-publish-dlx' };
  const dead = { 'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': 'spill' };
  const { outcome } = await storyOf('b', [declareQueue('spill'), jobs({ ...full, ...dead }), send(['a', 'b'])]);
  expect(outcome).toMatch(/^Refused by `jobs`.*\nStill in `spill`/);
});
