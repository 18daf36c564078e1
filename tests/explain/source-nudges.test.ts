import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pythonNudges } from '@/lib/grader/explain/python-nudges.ts';
import { sourceNudges } from '@/lib/grader/explain/source-nudges.ts';
import { SourceScan } from '@/lib/grader/explain/source-scan.ts';
import { MAX_SOURCE_CHARACTERS } from '@/lib/sandbox/source.ts';
import { mutated } from '../support/mutations.ts';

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

const SLIPS = `const connection = amqp.connect(url); // a comment
const options = { expiraton: 5, 'x-a': [1, 2] };
await connection.ch.sendToQueue('q', Buffer.from(\`\${a}\`), options);
channel.basic_consume('q', print)  # channel.start_consuming()`;
const bothNudges = (source) => [...nudges(source), ...pythonNudges({ 'main.py': source })];

test('reads damaged source without failing, and keeps its offsets', () => {
  expect(bothNudges(SLIPS).map(({ site }) => site.line)).toEqual([1, 2, 2, 3, 4]);
  const pieces = ['.publish(', 'const a = b.connect(', '/*', '//', '"""', '\r\n', '🐇', ...'{}()[],#\'"`\\\n'];
  const check = (source) => {
    expect(new SourceScan(source).code).toHaveLength(source.length);
    for (const { site } of bothNudges(source)) expect(site.line).toBeLessThanOrEqual(source.split('\n').length);
  };
  fc.assert(fc.property(mutated(SLIPS, pieces), check), { seed: 1, numRuns: 300 });
});

const filled = (piece, share = 1) => piece.repeat((share * MAX_SOURCE_CHARACTERS) / piece.length);

test.each([
  ['calls that never close', filled('.publish('), 0],
  ['calls in calls', filled('.consume(a,b,', 0.9) + filled(')', 0.1), 0],
  ['results that are never used', filled('let a=connect();'), 0],
  ['one long name', `let ${filled('a', 0.5)} = connect(); ${filled('a', 0.5)}.b`, 1],
  ['many options, often given', `let o = {${filled('a,\n', 0.5)}};${filled('c.consume(q,f,o);', 0.5)}`, 20],
  ['comments and strings that never close', filled("'\\", 0.5) + filled('/* ', 0.5), 0],
])(
  'the longest source is read quickly: %s',
  (_, source, count) => expect(bothNudges(source)).toHaveLength(count),
  10_000,
);
