// Frames that a client library would never send, and methods that it hides.
import { FRAME, frame, GOODBYE, headerFrame, methodFrame, publishFrames } from '../lib/wire.mjs';

const hex = (text) => Buffer.from(text.replaceAll(' ', ''), 'hex');
const PUBLISH = methodFrame(1, 'BasicPublish', { routingKey: 'nowhere.at.all' });
const QOS = methodFrame(1, 'BasicQos');
const body = (text, channel = 1) => frame(FRAME.body, channel, Buffer.from(text));

/** Sends each case's bytes on a fresh connection with channel 1 open. The scenario's own must outlive them. */
async function answers(t, cases, tuning) {
  const entries = Object.entries(cases).map(async ([label, frames]) => {
    const raw = await t.raw().open(tuning);
    raw.write(Buffer.concat(frames));
    return [label, await raw.next()];
  });
  return { ...Object.fromEntries(await Promise.all(entries)), bystander: await t.attempt(() => {}, t.ch) };
}

export default (scenario) => {
  scenario('malformed-frames', (t) =>
    answers(t, {
      'bad end marker': [frame(FRAME.method, 1, hex('003c000a 00000000 0000 00'), 0)],
      'unknown type': [frame(9, 1, hex('0102'))],
      'unknown type on channel 0': [frame(9, 0, hex('0102'))],
      'heartbeat on a channel': [frame(FRAME.heartbeat, 1, [])],
      'empty method': [frame(FRAME.method, 1, [])],
    }),
  );

  scenario('malformed-methods', (t) =>
    answers(t, {
      'unknown class': [frame(FRAME.method, 1, hex('0063 000a'))],
      'unknown method': [frame(FRAME.method, 1, hex('003c 00ff'))],
      truncated: [frame(FRAME.method, 1, hex('003c000a 0000'))],
      'trailing bytes': [frame(FRAME.method, 1, hex('003c000a 00000000 0000 00 ff'))],
      'unknown field type': [frame(FRAME.method, 1, hex('0032000a 0000 00 04 00000004 0161 5a00'))],
      'table past the end': [frame(FRAME.method, 1, hex('0032000a 0000 00 04 000000ff'))],
    }),
  );

  scenario('oversized-frames', (t) => {
    const publish = (size) => [PUBLISH, headerFrame(1, size), body('x'.repeat(size)), QOS];
    const cases = { fits: publish(8184), 'eight over': publish(8192), 'nine over': publish(8193) };
    return answers(t, { ...cases, 'header alone': [hex('03 0001 7fffffff')] }, { frameMax: 8192 });
  });

  scenario('oversized-message', async (t) => {
    const raw = await t.raw().open();
    raw.write(publishFrames(1, { routingKey: t.name('q') }, Buffer.alloc(16 * 1024 * 1024 + 1)));
    return raw.flush();
  });

  scenario('content-out-of-place', (t) =>
    answers(t, {
      'header first': [headerFrame(1, 1)],
      'body first': [body('a')],
      'method for header': [PUBLISH, QOS],
      'body for header': [PUBLISH, body('a')],
      'method for body': [PUBLISH, headerFrame(1, 1), QOS],
      'header for body': [PUBLISH, headerFrame(1, 1), headerFrame(1, 1)],
      'header of another class': [PUBLISH, frame(FRAME.header, 1, hex('0032 0000 0000000000000000 0000'))],
      'body on channel 0': [body('a', 0)],
    }),
  );

  scenario('methods-out-of-place', (t) =>
    answers(t, {
      'unopened channel': [methodFrame(2, 'BasicQos')],
      'second channel.open': [methodFrame(1, 'ChannelOpen', { outOfBand: '' })],
      'channel method on 0': [methodFrame(0, 'BasicQos')],
      'connection method on 1': [methodFrame(1, 'ConnectionClose', GOODBYE)],
      'second connection.open': [methodFrame(0, 'ConnectionOpen', { virtualHost: '/' })],
      "a server's method": [methodFrame(1, 'BasicQosOk')],
      'access.request': [methodFrame(1, 'AccessRequest')],
      'flow on': [methodFrame(1, 'ChannelFlow', { active: true })],
    }),
  );

  scenario('content-interleaves-across-channels', async (t) => {
    const q = await t.queue('q');
    const raw = await t.raw().open();
    await raw.call(2, 'ChannelOpen', { outOfBand: '' });
    const start = (channel) => [methodFrame(channel, 'BasicPublish', { routingKey: q }), headerFrame(channel, 2)];
    raw.write(Buffer.concat([...start(1), body('a'), ...start(2), body('c', 2), frame(FRAME.heartbeat, 0, [])]));
    raw.write(body('d', 2));
    await t.until(async () => (await t.ch.checkQueue(q)).messageCount);
    raw.write(body('b'));
    return t.drainBodies(q, 2);
  });

  scenario('one-byte-at-a-time', async (t) => {
    const q = await t.queue('q');
    const raw = await t.raw().open();
    for (const byte of publishFrames(1, { routingKey: q }, 'slow', { messageId: 'm' })) {
      raw.write(Buffer.of(byte));
      await t.sleep(1);
    }
    return t.drain(q, 1);
  });

  scenario('closing-channel-ignores-methods', async (t) => {
    const q = await t.queue('q');
    const raw = await t.raw().open();
    const close = await raw.call(1, 'QueueDeclare', { queue: t.name('missing'), passive: true });
    raw.write(Buffer.concat([QOS, publishFrames(1, { routingKey: q }, 'ignored')]));
    const crossed = await raw.call(1, 'ChannelClose', GOODBYE);
    raw.send(1, 'ChannelCloseOk');
    const reopen = await raw.call(1, 'ChannelOpen', { outOfBand: '' });
    return { close, crossed, reopen, left: await t.drainBodies(q) };
  });

  scenario('no-wait', async (t) => {
    const [queue, exchange, other] = ['q', 'x', 'y'].map(t.name);
    const raw = await t.raw().open();
    const quietly = (methods) => {
      for (const [method, fields] of Object.entries(methods)) raw.send(1, method, { ...fields, nowait: true });
    };
    raw.send(1, 'ExchangeDeclare', { exchange: other, type: 'fanout', nowait: true });
    quietly({
      ExchangeDeclare: { exchange, type: 'fanout' },
      QueueDeclare: { queue, exclusive: true },
      QueueBind: { queue, exchange: other },
      ExchangeBind: { source: exchange, destination: other },
      QueuePurge: { queue },
      BasicConsume: { queue, consumerTag: 'c', noAck: true },
    });
    const replies = await raw.flush();
    raw.write(publishFrames(1, { exchange }, 'a'));
    const delivery = await raw.next();
    raw.send(1, 'ExchangeUnbind', { source: exchange, destination: other, nowait: true });
    raw.send(1, 'ExchangeDelete', { exchange: other, nowait: true });
    quietly({
      BasicCancel: { consumerTag: 'c' },
      ConfirmSelect: {},
      QueueDelete: { queue },
      ExchangeDelete: { exchange },
    });
    replies.push(...(await raw.flush()));
    quietly({ QueuePurge: { queue } });
    return { replies, delivery, error: await raw.flush() };
  });

  scenario('empty-name-means-the-last-declared-queue', async (t) => {
    const exchange = await t.exchange('x', 'direct');
    const none = await (await t.raw().open()).call(1, 'BasicGet', { queue: '' });
    const raw = await t.raw().open();
    await raw.call(1, 'QueueDeclare', { queue: t.name('q'), exclusive: true });
    await raw.call(1, 'QueueBind', { queue: '', exchange, routingKey: '' });
    await t.publish(exchange, t.name('q'), 'a');
    return { none, get: await raw.call(1, 'BasicGet', { queue: '' }) };
  });

  // Each value is its tag and its bytes. The broker is asked for the properties exactly as they were sent.
  const FIELDS = {
    boolean: ['t', '01'],
    int8: ['b', 'ff'],
    uint8: ['B', 'ff'],
    int16: ['s', '8000'],
    uint16: ['u', 'ffff'],
    int32: ['I', '80000000'],
    uint32: ['i', 'ffffffff'],
    int64: ['l', '7fffffffffffffff'],
    'int64 as L': ['L', '8000000000000001'],
    float: ['f', '3fc00000'],
    double: ['d', '400921fb54442d18'],
    'not a number': ['d', '7ff8000000000000'],
    decimal: ['D', '02 000007cf'],
    string: ['S', '00000002 c3a9'],
    'string that is not UTF-8': ['S', '00000002 fffe'],
    bytes: ['x', '00000002 00ff'],
    timestamp: ['T', '000000006553f100'],
    array: ['A', '00000003 6201 56'],
    table: ['F', '00000004 016b 7400'],
    void: ['V', ''],
  };
  scenario.each(['classic', 'quorum'], 'field-types', async (t, type) => {
    const queue = await t.queue('q', { 'x-queue-type': type });
    return t.cases(FIELDS, async ([tag, value]) => {
      const raw = await t.raw().open();
      await raw.call(1, 'ConfirmSelect');
      const entry = Buffer.concat([Buffer.from(`\x01v${tag}`), hex(value)]);
      const header = Buffer.concat([hex('003c 0000 0000000000000000 2000 000000'), Buffer.of(entry.length), entry]);
      raw.write(Buffer.concat([methodFrame(1, 'BasicPublish', { routingKey: queue }), frame(FRAME.header, 1, header)]));
      const confirm = await raw.next();
      if (!confirm['1 BasicAck']) return confirm;
      raw.send(1, 'BasicGet', { queue, noAck: true });
      return (await raw.event()).propertyBytes.toString('hex');
    });
  });

  scenario('number-types-in-arguments', (t) => {
    const types = ['int8', 'uint8', 'int16', 'uint16', 'int32', 'uint32', 'int64', 'float', 'double', 'timestamp'];
    const declare = (short, type) => (ch) =>
      ch.assertQueue(t.name(short), { arguments: { 'x-max-length': { '!': type, value: 5 } } });
    return t.cases(types, async (type) => ({
      fresh: await t.attempt(declare(type, type)),
      again: await t.attempt(declare('int8', type)),
    }));
  });
};
