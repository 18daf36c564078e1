// Opening and closing a connection, over a plain socket.
import { FRAME, frame, GOODBYE, publishFrames, START_OK, TUNE_OK } from '../lib/wire.mjs';

/** Runs `action(raw, value)` for every case at once, each on its own socket: some refusals take three seconds. */
async function onEach(t, cases, action) {
  const entries = Object.entries(cases).map(async ([label, value]) => [label, await action(t.raw(), value)]);
  return Object.fromEntries(await Promise.all(entries));
}

export default (scenario) => {
  scenario('start-and-tune', async (t) => {
    const raw = t.raw();
    const { serverProperties, mechanisms, locales, ...version } = (await raw.greet()).fields;
    return {
      version,
      product: serverProperties.product,
      capabilities: serverProperties.capabilities,
      mechanisms: `${mechanisms}`.split(' ').sort(),
      locales: `${locales}`,
      tune: await raw.call(0, 'ConnectionStartOk', START_OK),
    };
  });

  scenario('wrong-protocol-header', (t) => {
    const cases = { 'amqp 0-10': 'AMQP\x01\x01\x00\x0a', http: 'GET / HTTP/1.1\r\n\r\n' };
    return onEach(t, cases, (raw, header) => {
      raw.write(Buffer.from(header, 'latin1'));
      return raw.next();
    });
  });

  scenario('logins', (t) => {
    const field = (key, value) =>
      `${String.fromCharCode(key.length)}${key}S\0\0\0${String.fromCharCode(value.length)}${value}`;
    const cases = {
      'wrong password': { response: Buffer.from('\0guest\0wrong') },
      'unknown user': { response: Buffer.from('\0nobody\0guest') },
      'no failure capability': { response: Buffer.from('\0guest\0wrong'), clientProperties: {} },
      'malformed response': { response: Buffer.from('guest') },
      'unknown mechanism': { mechanism: 'MAGIC' },
      amqplain: { mechanism: 'AMQPLAIN', response: Buffer.from(field('LOGIN', 'guest') + field('PASSWORD', 'guest')) },
      anonymous: { mechanism: 'ANONYMOUS', response: Buffer.alloc(0) },
    };
    return onEach(t, cases, async (raw, login) => {
      await raw.greet();
      return raw.call(0, 'ConnectionStartOk', { ...START_OK, ...login });
    });
  });

  scenario('virtual-hosts', (t) =>
    onEach(t, { missing: 'missing', empty: '' }, (raw, name) => raw.handshake({}, name)),
  );

  scenario('tuning-limits', (t) => {
    const cases = {
      'frame_max 4096': { frameMax: 4096 },
      'frame_max 8192': { frameMax: 8192 },
      'frame_max above': { frameMax: 131073 },
      'frame_max 0': { frameMax: 0 },
      'channel_max above': { channelMax: 2048 },
      'channel_max 0': { channelMax: 0 },
      'heartbeat above': { heartbeat: 600 },
    };
    return onEach(t, cases, (raw, tuning) => raw.handshake(tuning));
  });

  scenario('channel-max', (t) =>
    onEach(t, { 'one too many': [2, 3], 'high number': [9] }, async (raw, numbers) => {
      await raw.open({ channelMax: 2 });
      return t.cases(numbers, (number) => raw.call(number, 'ChannelOpen', { outOfBand: '' }));
    }),
  );

  scenario('bodies-are-split-at-frame-max', async (t) => {
    const q = await t.queue('q');
    const raw = await t.raw().open({ frameMax: 8192 });
    return t.cases([0, 8184, 8185, 20000], async (size) => {
      raw.write(publishFrames(1, { routingKey: q }, 'x'.repeat(size), {}, 8192));
      raw.send(1, 'BasicGet', { queue: q, noAck: true });
      return (await raw.event()).bodyFrames.map(({ length }) => length);
    });
  });

  scenario('out-of-order-handshake', (t) => {
    const cases = {
      open: [0, 'ConnectionOpen', { virtualHost: '/' }],
      'tune-ok': [0, 'ConnectionTuneOk', TUNE_OK],
      channel: [1, 'ChannelOpen', { outOfBand: '' }],
      close: [0, 'ConnectionClose', GOODBYE],
    };
    return onEach(t, cases, async (raw, method) => {
      await raw.greet();
      return raw.call(...method);
    });
  });

  scenario('clean-close', async (t) => {
    const raw = await t.raw().open();
    return [await raw.call(1, 'ChannelClose', GOODBYE), await raw.call(0, 'ConnectionClose', GOODBYE)];
  });

  scenario('silent-client-is-dropped', async (t) => {
    const raw = await t.raw().open({ heartbeat: 2 });
    const startedMs = Date.now();
    const seen = new Set();
    while (!seen.has('socket closed') && !seen.has('silence')) seen.add(await raw.next());
    return { seen: [...seen], outlivedOneInterval: Date.now() - startedMs > 2000 };
  });

  scenario('heartbeats-keep-a-client', async (t) => {
    const raw = await t.raw().open({ heartbeat: 2 });
    for (let beat = 0; beat < 32; beat++) {
      raw.write(frame(FRAME.heartbeat, 0, []));
      await t.sleep(250);
    }
    return [...new Set(await raw.flush())];
  });

  scenario('cancel-notice-needs-the-capability', (t) =>
    t.cases({ with: {}, without: { clientProperties: {} } }, async (login, label) => {
      const queue = await t.queue(label);
      const raw = await t.raw().open({}, login);
      await raw.call(1, 'BasicConsume', { queue, consumerTag: 'c' });
      await t.ch.deleteQueue(queue);
      await t.settle();
      return raw.flush();
    }),
  );
};
