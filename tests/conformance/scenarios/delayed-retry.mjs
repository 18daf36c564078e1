// Quorum queues that make a requeued message wait. 4.2 ignores the arguments.
export default (scenario) => {
  const delaying = (t, type, min, more) =>
    t.queue('q', { 'x-queue-type': 'quorum', 'x-delayed-retry-type': type, 'x-delayed-retry-min': min, ...more });

  scenario.each(['all', 'failed', 'returned', 'disabled', 'misspelt'], 'which-wait', async (t, type) => {
    const q = await delaying(t, type, 60_000);
    await t.send(q, ['nacked', 'rejected', 'abandoned', 'fresh']);
    const channel = await t.channel();
    const [nacked, rejected] = [await t.take(q), await t.take(q), await t.take(q, channel)];
    t.ch.nack(nacked);
    t.ch.reject(rejected, true);
    await t.settle();
    await channel.close();
    return { counts: await t.counts(q), ready: await t.drainBodies(q), purged: await t.ch.purgeQueue(q) };
  });

  scenario.each(['nack', 'reject'], 'grows-with-failures', async (t, verb) => {
    const q = await delaying(t, 'all', 1500, { 'x-delayed-retry-max': 3000 });
    await t.send(q, ['a']);
    const times = [];
    const consumer = await t.consume(q, {
      onMessage: (message, ch) => times.push(Date.now()) < 4 && ch[verb](message),
    });
    await consumer.received(3);
    await consumer.received(4);
    return times.slice(1).map((time, index) => Math.round((time - times[index]) / 1500));
  });

  scenario('comes-back-at-the-front', async (t) => {
    const q = await delaying(t, 'all', 500);
    await t.send(q, ['a', 'b']);
    await t.send(q, ['urgent'], { priority: 9 });
    const [first, second] = [await t.take(q), await t.take(q)];
    t.ch.nack(second, true);
    await t.sleep(1500);
    return { taken: t.bodies([first, second]), left: await t.drainBodies(q) };
  });

  scenario.each(['drop-head', 'reject-publish'], 'counts-towards-the-length', async (t, overflow) => {
    const q = await delaying(t, 'all', 60_000, { 'x-max-length': 2, 'x-overflow': overflow });
    await t.send(q, ['waits']);
    t.ch.nack(await t.take(q));
    await t.settle();
    return { confirms: await t.send(q, ['a', 'b', 'c']), left: await t.drainBodies(q) };
  });

  scenario('outlasts-its-ttl', async (t) => {
    const { dlx, dead } = await t.deadLetters();
    const q = await delaying(t, 'all', 3500, { 'x-message-ttl': 1000, 'x-dead-letter-exchange': dlx });
    await t.send(q, ['a']);
    t.ch.nack(await t.take(q));
    await t.sleep(2000);
    const whileWaiting = await t.counts(dead);
    await t.sleep(2500);
    return { whileWaiting, afterwards: await t.counts(dead) };
  });

  scenario('arguments', async (t) => {
    const declare = (name, args) => t.attempt((ch) => ch.assertQueue(t.name(name), { arguments: args }));
    await delaying(t, 'all', 100);
    return {
      classic: await declare('c', { 'x-delayed-retry-type': 'all' }),
      redeclared: await declare('q', { 'x-queue-type': 'quorum', 'x-delayed-retry-type': 'all' }),
      text: await declare('t', { 'x-queue-type': 'quorum', 'x-delayed-retry-type': 'all', 'x-delayed-retry-min': 'x' }),
    };
  });
};
