import { expect, test } from 'vitest';
import { arrange, consume, declareQueue, met, peer, publish, run } from '../../lib/grader/lab-api.ts';
import { judge } from './judge.ts';

const ITEMS = [{ id: 'a' }, { id: 'b' }];
const send = (items, properties = {}) =>
  arrange('Send', [declareQueue('q'), declareQueue('replies'), publish(items, { key: 'q', properties })]);

test.each([
  [{ messageId: 'a' }, ({ id }) => ({ messageId: id }), '`message_id` is `"a"`', 'It should be `"b"`.'],
  [{ type: 'x' }, { type: undefined }, '`type` is `"x"`', 'It should not be set.'],
  [{ headers: { 'reply-to': 'r' } }, { replyTo: 'r' }, '`reply_to` is not set', 'a header called `reply-to`'],
  [{ headers: { size: '1' } }, { headers: { size: 1 } }, 'the header `size` is `"1"`', 'It should be `1`.'],
])('carries tells how %j falls short', async (sent, wanted, seen, why) => {
  const result = await judge([send(ITEMS, sent)], ({ queue }) => queue('q').carries(ITEMS, wanted));
  expect(result).toMatchObject({ met: false, seen, why: expect.stringContaining(why) });
});

test('carries allows other properties, headers and messages, but not a missing message', async () => {
  const steps = [send(ITEMS, { type: 'x', headers: { a: 1, b: 2 } })];
  const carries = (items) => judge(steps, ({ queue }) => queue('q').carries(items, { headers: { a: 1 } }));
  expect((await carries(ITEMS.slice(1))).met).toBe(true);
  expect((await carries([{ id: 'c' }])).met).toBe(false);
});

test.each([
  [{ a: 1, b: [2] }, { b: [2], a: 1 }, true],
  [{ a: 1, b: [2] }, { a: 1 }, false],
  [Uint8Array.of(1, 2), Uint8Array.of(1, 2), true],
  [Uint8Array.of(1, 2), Uint8Array.of(3, 4), false],
  ['`', 'ˋ', false],
])('carries compares the header %j with %j by value', async (sent, wanted, met) => {
  const check = ({ queue }) => queue('q').carries(ITEMS, { headers: { h: wanted } });
  expect((await judge([send(ITEMS, { headers: { h: sent } })], check)).met).toBe(met);
});

test('a peer sends bytes untouched and unlabelled', async () => {
  const bytes = Uint8Array.of(0x1f, 0x8b, 0xff);
  await judge([send([bytes])], ({ queue }) => {
    const [{ copy, properties }] = queue('q').arrivals;
    expect([...copy.message.info.body]).toEqual([...bytes]);
    expect(properties.contentType).toBeUndefined();
    return met('bytes');
  });
});

test('a peer can take longer over one message, and leave another unanswered', async () => {
  const server = consume('q', {
    workMs: ({ item }) => (item.id === 'b' ? 5000 : 0),
    reply: ({ item }) => (item.id === 'b' ? 'done' : undefined),
  });
  await judge([send(ITEMS, { replyTo: 'replies' }), run(peer('server', [server]))], ({ queue }) => {
    expect(queue('replies').arrivals.map(({ item, at }) => [item, Math.floor(at / 1000)])).toEqual([['done', 5]]);
    return met('one reply');
  });
});

test('a message that reject-publish-dlx turned away counts as dead-lettered for maxlen', async () => {
  const args = {
    'x-max-length': 1,
    'x-overflow': 'reject-publish-dlx',
    'x-dead-letter-exchange': '',
    'x-dead-letter-routing-key': 'dead',
  };
  const steps = [
    arrange('Send', [declareQueue('dead'), declareQueue('q', { arguments: args }), publish(ITEMS, { key: 'q' })]),
  ];
  const died = (deadLettered) => judge(steps, ({ queue }) => queue('dead').holds(ITEMS.slice(1), { deadLettered }));
  expect((await died('maxlen')).met).toBe(true);
  expect((await died('expired')).met).toBe(false);
});

test.each([
  ['1 of the 3 was there, but fewer times than expected.', 'q', [...ITEMS, ITEMS[0]]],
  ['Both reached only `q`, and were delivered from there but never acknowledged.', 'replies', ITEMS],
  ['It was never published. Nothing had the body', 'q', [{ id: 'c' }]],
])('a miss says: %s', async (why, name, items) => {
  const holder = peer('holder', [publish(['unrelated'], { key: 'replies' }), consume('q', { settle: 'hold' })]);
  const result = await judge([send(ITEMS), run(holder)], ({ queue }) => queue(name).received(items));
  expect(result.why).toContain(why);
});
