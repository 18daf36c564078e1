import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sourceNudges } from '@/lib/grader/explain/source-nudges.ts';
import { maskSource } from '@/lib/grader/explain/source-scan.ts';

const nudges = (source) => sourceNudges({ 'main.js': source });

test.each([
  ["ch.sendToQueue('q', body, { expiraton: 5000 })", 'Did you mean `expiration`?'],
  ["ch.publish('', 'q', body, { persistant: true })", 'Did you mean `persistent`?'],
  ["ch.publish('', 'q', body, { delivery_mode: 2 })", 'Did you mean `deliveryMode`?'],
  ["ch.sendToQueue('q', body, { ttl })", 'The TTL of one message is `expiration`'],
  ["ch.sendToQueue('q', body, { durable: true })", 'messages are `persistent`'],
  ["ch.sendToQueue('q', body, { region: 'eu' })", 'belong inside `headers`'],
  ["ch.assertQueue('q', { persistent: true })", 'Queues are `durable`'],
  ["ch.assertQueue('q', { messageTTL: 5 })", 'Did you mean `messageTtl`?'],
  ["ch.assertQueue('q', { 'x-queue-type': 'quorum' })", "inside `arguments`, as `'x-queue-type'`"],
  ["ch.assertQueue('q', { maxLengthBytes: 5 })", "as `'x-max-length-bytes'`"],
  ["ch.consume('q', (m) => { use({ a: 1 }, m) }, { autoAck: true })", '`noAck`'],
  ["const options = { expiraton: 5 };\nch.sendToQueue('q', body, options)", 'Did you mean `expiration`?'],
  ['const connection = amqp.connect(url);\nconnection.createChannel()', 'Write `await` before the call'],
  ["const { queue } = ch.assertQueue('')", 'Write `await` before the call'],
  ["await ch.sendToQueue('q', a);\nawait ch.sendToQueue('q', b)", 'returns a boolean'],
  ["await this.ch.publish('', 'q', body)", 'returns a boolean'],
  ['ch.waitForConfirms();', 'before the broker has confirmed'],
  ['const ch = await c.createChannel();\nawait ch.waitForConfirms()', '`createConfirmChannel()`'],
])('%s', (source, advice) => {
  expect(nudges(source).map(({ text }) => text)).toEqual([expect.stringContaining(advice)]);
});

test.each([
  "ch.sendToQueue('q', Buffer.from(JSON.stringify({ ttl: 1 })), { headers: { ttl: 1 }, ...rest })",
  "// ch.sendToQueue('q', body, { expiraton: 1 })",
  'console.log("ch.assertQueue(\'q\', { typo: 1 })")',
  "ch.publish('a,b', `c, d`, body, { persistent: true }, callback)",
  'await shop.publish(order)',
  "await ch.sendToQueue('q', body);\nawait ch.waitForConfirms()",
  'const opening = amqp.connect(url);\nopening.then(use)',
  'const opening = amqp.connect(url);\nconst connection = await opening',
  "require('amqplib/callback_api');\nconst ch = c.createChannel(ready);\nch.on('error', log)",
])('says nothing about %s', (source) => {
  expect(nudges(source)).toEqual([]);
});

test('points at the line of the option, whatever the line ends', () => {
  const source = "/* two\r\nlines */\r\nch.sendToQueue('q', body, {\r\n  persistent: true,\r\n  expiraton: 1,\r\n})";
  expect(nudges(source)[0].site).toEqual({ file: 'main.js', line: 5 });
});

test('finds no slip in any shipped solution', () => {
  const solutions = readdirSync('content', { recursive: true }).filter((path) => /solution.*\.[jt]s$/.test(path));
  expect(solutions.length).toBeGreaterThan(0);
  expect(solutions.flatMap((path) => nudges(readFileSync(`content/${path}`, 'utf8')))).toEqual([]);
});

test('reads any text without failing, and keeps its offsets', () => {
  const pieces = fc.constantFrom(
    '.publish(',
    'const a = b.connect(',
    '{',
    '}',
    ')',
    ',',
    "'",
    '`',
    '/*',
    '//',
    '\\',
    '\n',
    'a',
    '🐇',
  );
  const check = (source) => {
    expect(maskSource(source)).toHaveLength(source.length);
    for (const { site } of nudges(source)) expect(site.line).toBeLessThanOrEqual(source.split('\n').length);
  };
  fc.assert(fc.property(fc.string({ unit: pieces, maxLength: 40 }), check), { seed: 1 });
});
