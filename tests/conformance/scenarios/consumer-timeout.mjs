// Holding a message for too long. 4.2 looks only once a minute, so it does nothing in these few seconds.
export default (scenario) => {
  const TIMEOUT = { 'x-consumer-timeout': 1000 };
  const quorum = (t, args) => t.queue('q', { 'x-queue-type': 'quorum', ...args });
  const outlast = (t) => t.sleep(2500);

  scenario.each(['classic', 'quorum'], 'of-the-queue', async (t, type) => {
    const q = await t.queue('q', { 'x-queue-type': type, 'x-delivery-limit': { quorum: 0 }[type], ...TIMEOUT });
    await t.send(q, ['a', 'b']);
    const slow = await t.consume(q, { prefetch: 1 });
    await outlast(t);
    const { cancelled, channel } = slow;
    return { cancelled, closed: channel.closeReason, counts: await t.counts(q), left: await t.drain(q) };
  });

  scenario.each(['classic', 'quorum', 'stream'], 'of-the-consumer', async (t, type) => {
    const q = await t.queue('q', { 'x-queue-type': type });
    await t.send(q, ['a']);
    return t.attempt(async (channel) => {
      const slow = await t.consume(q, { channel, prefetch: 1, arguments: TIMEOUT });
      await outlast(t);
      return { cancelled: slow.cancelled };
    });
  });

  scenario.each(['get', 'cancelled'], 'with-no-consumer-to-cancel', async (t, how) => {
    const q = await quorum(t, TIMEOUT);
    await t.send(q, ['a']);
    const channel = await t.channel();
    if (how === 'get') await t.take(q, channel);
    else {
      const consumer = await t.consume(q, { channel });
      await consumer.received(1);
      await channel.cancel(consumer.tag);
    }
    await outlast(t);
    return { closed: channel.closeReason, left: await t.drain(q) };
  });

  scenario('single-active-consumer-makes-way', async (t) => {
    const q = await quorum(t, { 'x-single-active-consumer': true });
    await t.send(q, ['a', 'b']);
    const slow = await t.consume(q, { prefetch: 1, arguments: TIMEOUT });
    const next = await t.consume(q);
    await outlast(t);
    return { slow: await slow.bodies(), next: await next.bodies(), counts: await t.counts(q) };
  });

  const ANSWERS = {
    ack: ['BasicAck', { deliveryTag: 1 }],
    'cancel-ok': ['BasicCancelOk', { consumerTag: 'slow' }],
  };
  scenario.each([...Object.keys(ANSWERS), 'unaware'], 'late-answer', async (t, answer) => {
    const queue = await quorum(t, TIMEOUT);
    await t.send(queue, ['a']);
    const capabilities = { consumer_cancel_notify: answer !== 'unaware' };
    const raw = await t.raw().open({}, { clientProperties: { capabilities } });
    await raw.call(1, 'BasicConsume', { queue, consumerTag: 'slow', arguments: {} });
    await raw.next();
    await outlast(t);
    const told = await raw.flush();
    if (answer === 'unaware') return told;
    raw.send(1, ...ANSWERS[answer]);
    await t.settle();
    return { told, afterwards: await raw.flush(), counts: await t.counts(queue) };
  });
};
