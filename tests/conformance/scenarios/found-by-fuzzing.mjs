// Differences that the fuzzer found, each shrunk and written out.
const QUORUM = { 'x-queue-type': 'quorum' };
const STREAM = { 'x-queue-type': 'stream' };

export default (scenario) => {
  const toQueue = (name) => ({ 'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': name });
  const read = (t, q) => t.consume(q, { prefetch: 10, arguments: { 'x-stream-offset': 'first' } });
  async function transactional(t) {
    const ch = await t.channel(await t.connect());
    await t.call(ch, 'TxSelect');
    return ch;
  }
  const commit = (t, ch) => t.attempt(() => t.call(ch, 'TxCommit'), ch);

  scenario('exchange-type-that-is-an-erlang-atom', (t) =>
    t.cases(['random', 'default', 'hash', 'header', 'invalid', 'foo', 'fan-out', 'Direct'], (type) =>
      t.attempt((ch) => ch.assertExchange(t.name('x'), type)),
    ),
  );

  scenario.each(['classic', 'quorum'], 'commit-after-the-queue-was-deleted', (t, type) =>
    t.cases(['gone', 'redeclared'], async (fate) => {
      const q = await t.queue(fate, { 'x-queue-type': type });
      const ch = await transactional(t);
      ch.sendToQueue(q, Buffer.from('a'));
      await t.settle();
      await t.ch.deleteQueue(q);
      if (fate === 'gone') return commit(t, ch);
      await t.queue(fate, { 'x-queue-type': type });
      return { commit: await commit(t, ch), left: await t.drainBodies(q) };
    }),
  );

  scenario('commit-to-a-full-quorum-queue', async (t) => {
    const q = await t.queue('q', { ...QUORUM, 'x-max-length': 0, 'x-overflow': 'reject-publish' });
    await t.send(q, ['overshoots']);
    const ch = await transactional(t);
    ch.sendToQueue(q, Buffer.from('refused'));
    return { commit: await commit(t, ch), left: await t.drainBodies(q) };
  });

  scenario('commit-requeues-before-it-publishes', async (t) => {
    const q = await t.queue('q', QUORUM);
    await t.send(q, ['old']);
    const channel = await transactional(t);
    channel.sendToQueue(q, Buffer.from('new'));
    const consumer = await t.consume(q, { channel });
    channel.reject((await consumer.received(1))[0], true);
    await commit(t, channel);
    return consumer.bodies(3);
  });

  scenario('closing-returns-consumed-before-fetched', async (t) => {
    const q = await t.queue('q', QUORUM);
    await t.send(q, ['fetched', 'consumed']);
    const channel = await t.channel();
    await t.take(q, channel);
    await (await t.consume(q, { channel })).received(1);
    await channel.close();
    return t.drainBodies(q, 2);
  });

  scenario('expired-message-that-jumps-the-queue', async (t) => {
    const q = await t.queue('q', { 'x-max-priority': 1 });
    await t.send(q, ['low']);
    await t.send(q, ['high, and expired'], { priority: 1, expiration: 0 });
    return { counts: await t.counts(q), got: await t.drainBodies(q) };
  });

  scenario('closing-an-idle-channel-expires-nothing', async (t) => {
    const q = await t.queue('q', { 'x-max-priority': 1 });
    await t.send(q, ['acked', 'low']);
    const channel = await t.channel();
    channel.ack(await t.take(q, channel));
    await t.settle();
    await t.send(q, ['high, and expired'], { priority: 1, expiration: 0 });
    await channel.close();
    return t.drainBodies(q);
  });

  scenario('requeue-fills-a-quorum-queue', async (t) => {
    const q = await t.queue('q', { ...QUORUM, 'x-max-length': 1, 'x-overflow': 'reject-publish' });
    await t.send(q, ['a']);
    const held = await t.take(q);
    await t.send(q, ['b']);
    t.ch.reject(held, true);
    await t.settle();
    return { confirms: await t.send(q, ['c']), left: await t.drainBodies(q) };
  });

  scenario('dead-letter-overtakes-a-first-publish', async (t) => {
    const x = await t.exchange('x', 'fanout');
    const q = await t.boundQueue('q', x, '', {}, QUORUM);
    await t.boundQueue('brief', x, '', {}, { 'x-message-ttl': 0, ...toQueue(q) });
    await t.publish(x, '', 'a');
    return (await t.drain(q, 2)).map(({ fields }) => fields.exchange);
  });

  scenario('closing-tells-consumed-queues-first', async (t) => {
    const q = await t.queue('q');
    const brief = await t.queue('brief', { 'x-message-ttl': 0, ...toQueue(q) });
    const channel = await t.channel();
    await t.send(q, ['fetched']);
    await t.take(q, channel);
    const [watcher, holder] = [await t.consume(q), await t.consume(brief, { channel })];
    await t.send(brief, ['consumed']);
    await holder.received(1);
    await channel.close();
    return watcher.bodies(2);
  });

  scenario('failed-commit-keeps-what-came-before', async (t) => {
    const q = await t.queue('q');
    const doomed = await t.queue('with-a-name-that-wraps-twice');
    const ch = await transactional(t);
    for (const [body, key] of Object.entries({ before: q, fails: doomed, after: q }))
      ch.sendToQueue(key, Buffer.from(body));
    await t.settle();
    await t.ch.deleteQueue(doomed);
    return { commit: await commit(t, ch), left: await t.drainBodies(q, 1) };
  });

  scenario('closing-channel-gets-its-own-dead-letter', async (t) => {
    const older = await t.queue('older');
    const newer = await t.queue('newer', { 'x-max-length': 0, ...toQueue(older) });
    const consumer = await t.consume(older);
    const holder = await t.consume(newer, { channel: consumer.channel });
    await t.send(newer, ['a']);
    await holder.received(1);
    await consumer.channel.close();
    return { got: t.bodies(consumer.messages), left: await t.drainBodies(older, 1) };
  });

  scenario.each(['classic', 'quorum'], 'publish-after-a-change-of-type', async (t, type) => {
    const q = await t.queue('q', { 'x-queue-type': type });
    const channel = await t.confirmChannel(await t.connect());
    await channel.get(q);
    await t.ch.deleteQueue(q);
    await t.queue('q', { 'x-queue-type': type === 'quorum' ? 'classic' : 'quorum' });
    return t.attempt(() => t.publish('', q, 'a', {}, channel), channel);
  });

  scenario('connection-error-redelivers-to-a-sibling-first', async (t) => {
    const [q, quorum] = [await t.queue('q'), await t.queue('quorum', QUORUM)];
    const connection = await t.connect();
    const failing = await t.consume(q, { channel: await t.channel(connection) });
    await t.send(q, ['a']);
    await failing.received(1);
    const sibling = await t.consume(q, { channel: await t.channel(connection) });
    const { code } = await t.attempt((ch) => ch.deleteQueue(quorum, { ifEmpty: true }), failing.channel);
    return { code, got: t.bodies(sibling.messages) };
  });

  scenario('zero-ttl-expires-within-a-commit', async (t) => {
    const dead = await t.queue('dead', QUORUM);
    const q = await t.queue('q', { ...QUORUM, 'x-max-length': 1, ...toQueue(dead) });
    const ch = await transactional(t);
    ch.sendToQueue(dead, Buffer.from('expires'), { expiration: 0 });
    for (const body of ['pushed out', 'stays']) ch.sendToQueue(q, Buffer.from(body), { priority: 9 });
    await commit(t, ch);
    return t.counts(dead);
  });

  scenario('other-uses-of-a-former-quorum-queue', (t) =>
    t.cases(['get', 'consume', 'commit'], async (use) => {
      const q = await t.queue(use, QUORUM);
      const ch = await transactional(t);
      if (use === 'commit') ch.sendToQueue(q, Buffer.from('a'));
      else await ch.get(q);
      await t.settle();
      await t.ch.deleteQueue(q);
      await t.queue(use);
      return use === 'commit' ? commit(t, ch) : t.attempt(() => ch[use](q, () => {}), ch);
    }),
  );

  scenario('closing-channel-gets-nothing-from-a-quorum-queue', async (t) => {
    const dead = await t.queue('dead', QUORUM);
    const q = await t.queue('q', toQueue(dead));
    const holder = await t.consume(q);
    const watcher = await t.consume(dead, { channel: holder.channel });
    await t.send(q, ['a'], { expiration: 0 });
    await holder.received(1);
    await holder.channel.close();
    return t.bodies(watcher.messages);
  });

  scenario('dead-letter-keeps-its-expiration-in-a-stream', async (t) => {
    const stream = await t.queue('s', STREAM);
    await t.send(await t.queue('q', toQueue(stream)), ['a'], { expiration: 0 });
    return (await read(t, stream)).received(1);
  });

  scenario('decimal-header-for-a-stream', async (t) => {
    const [q, stream] = [await t.queue('q'), await t.queue('s', STREAM)];
    const headers = { price: { '!': 'decimal', value: { places: 2, digits: 1999 } } };
    const publish = await t.attempt((ch) => t.publish('', q, 'a', { headers, BCC: [stream] }, ch));
    return { publish, classic: await t.drainBodies(q, 1) };
  });
};
