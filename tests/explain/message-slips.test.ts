import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { explainProgramError } from '@/lib/grader/explain/errors.ts';
import { messageSlips } from '@/lib/grader/explain/message-slips.ts';

const slipsIn = (source) => messageSlips({ 'main.js': source }).map(({ title, text }) => `${title}. ${text}`);
const consuming = (code) => `channel.consume('jobs', async (m) => { ${code} });`;

test.each([
  [consuming('JSON.parse(m.body)'), 'no `body`. The body is the Buffer in `content`.'],
  [consuming('send(m.content.id)'), 'no `content.id`. The body is the Buffer'],
  [consuming('send(`order $' + '{m.id}`)'), 'no `id`'],
  [consuming('seen.add(m.properties.message_id)'), '`message.properties.messageId`'],
  [consuming('const { reply_to } = m.properties;'), '`message.properties.replyTo`'],
  [consuming('if (m.properties.redelivered) skip()'), '`message.fields.redelivered`'],
  [consuming("m?.headers['x-death']"), '`message.properties.headers`'],
  [consuming('m.ack()'), '`channel.ack(message)`'],
  [consuming('channel.ack()'), '`channel.ack(m)`'],
  [consuming('channel.nack(m.fields.deliveryTag)'), '`channel.nack(m)`'],
  ["channel.consume('jobs', ({ body }) => work(body));", 'no `body`'],
  ["channel.consume('jobs', m => work(m.routingKey));", '`message.fields.routingKey`'],
  ["function work(job) { log(job.data); }\nchannel.consume('jobs', work);", 'no `data`'],
  [`const charge = async (n, it) => { log(it.messageId); };\n${consuming('charge(1, m)')}`, 'properties.messageId'],
  ["const got = await channel.get('jobs'); log(got.payload);", 'no `payload`'],
])('%s', (source, words) => {
  expect(slipsIn(source)).toEqual([expect.stringContaining(words)]);
});

test.each([
  consuming('const order = JSON.parse(m.content.toString()); log(order.body, m.content.length); channel.ack(m)'),
  consuming('m.startedAt = Date.now(); log(m.startedAt)'),
  consuming('log(m.properties.messageId ?? m.properties.message_id)'),
  consuming('list.map((m) => m.id)'),
  consuming("log('m.body'); // m.body\n"),
  consuming('waiting.reject(); Promise.reject()'),
  `function send(m) { log(m.body); }\n${consuming('send(JSON.parse(m.content))')}`,
  "const row = await cache.get('a'); log(row.body);",
])('nothing is wrong with %s', (source) => {
  expect(slipsIn(source)).toEqual([]);
});

test('no solution in the course draws one', () => {
  const files = readdirSync('content', { recursive: true }).filter((file) => /solution[\\/].*\.js$/.test(file));
  expect(files.length).toBeGreaterThan(30);
  expect(files.flatMap((file) => slipsIn(readFileSync(`content/${file}`, 'utf8')))).toEqual([]);
});

test.each([
  ['AttributeError', "'BasicProperties' object has no attribute 'messageId'", '`properties.message_id`'],
  ['AttributeError', "'BasicProperties' object has no attribute 'redelivered'", '`method.redelivered`'],
  ['AttributeError', "'Deliver' object has no attribute 'body'", 'fourth argument'],
  ['AttributeError', "'Deliver' object has no attribute 'ack'", '`channel.basic_ack(method.delivery_tag)`'],
  ['AttributeError', "'BlockingChannel' object has no attribute 'publish'", '`basic_publish`'],
  ['AttributeError', "'bytes' object has no attribute 'content'", '`json.loads(body)`'],
  ['TypeError', "BasicProperties.__init__() got an unexpected keyword argument 'persistent'", 'delivery_mode=2'],
  ['TypeError', "BlockingChannel.basic_publish() got an unexpected keyword argument 'replyTo'", '(reply_to=…)'],
  ['TypeError', 'byte indices must be integers or slices, not str', '`json.loads(body)`'],
  ['TypeError', "cannot read property 'fields' of undefined", '`channel.ack(message)`'],
])('%s: %s', (name, message, words) => {
  expect(explainProgramError(message, name).text).toContain(words);
});
