// A classic queue lives on one node. Here that is node 2, and the client is on node 1.
const PERSISTENT = { persistent: true };
const KINDS = { durable: { durable: true }, transient: { durable: false } };
const operations = (q, flags) => ({
  declare: (ch) => ch.assertQueue(q, flags),
  passive: (ch) => ch.checkQueue(q),
  consume: (ch) => ch.consume(q, () => {}),
  get: (ch) => ch.get(q),
});

function whileStopped(scenario) {
  async function during(t, action) {
    await t.stop(2);
    const observed = await action();
    await t.start(2);
    return observed;
  }

  scenario.each(Object.keys(KINDS), 'stopped-operations', async (t, kind) => {
    const q = await t.queueOn(2, 'q', {}, KINDS[kind]);
    const all = { ...operations(q, KINDS[kind]), purge: (ch) => ch.purgeQueue(q) };
    const down = await during(t, () => t.cases(all, (action) => t.attempt(action)));
    return { down, back: await t.attempt((ch) => ch.checkQueue(q)) };
  });

  scenario('stopped-publish-is-nacked', async (t) => {
    const x = await t.exchange('x', 'fanout');
    const [away, live] = [await t.queueOn(2, 'away'), await t.boundQueue('live', x)];
    await t.ch.bindQueue(away, x, '');
    const confirms = await during(t, async () => ({
      direct: await t.publish('', away, 'direct', { mandatory: true, ...PERSISTENT }),
      fanout: await t.publish(x, '', 'fanout', PERSISTENT),
    }));
    return { confirms, returned: t.ch.returned, live: await t.drainBodies(live), away: await t.drainBodies(away) };
  });

  scenario('stopped-bind-works-and-delete-does-not', async (t) => {
    const [x, q] = [await t.exchange('x', 'fanout'), await t.queueOn(2, 'q')];
    const down = await during(t, async () => ({
      bind: await t.attempt((ch) => ch.bindQueue(q, x, '')),
      delete: await t.attempt((ch) => ch.deleteQueue(q)),
    }));
    return { down, confirm: await t.publish(x, '', 'a'), got: await t.drainBodies(q) };
  });

  scenario('stopped-consumer-is-cancelled', async (t) => {
    const q = await t.queueOn(2, 'q');
    const consumer = await t.consume(q);
    const cancelled = await during(t, () => consumer.cancelled);
    await t.send(q, ['later']);
    return { cancelled, channel: await t.attempt(() => {}, consumer.channel), counts: await t.counts(q) };
  });

  scenario('stopped-node-closes-its-clients', async (t) => {
    const channel = await t.on(2);
    const { queue } = await channel.assertQueue(t.name('exclusive'), { exclusive: true });
    const down = await during(t, async () => ({
      close: channel.owner.closeReason,
      connect: await t.connect(2).then(
        () => 'ok',
        (error) => error.code,
      ),
    }));
    return { down, exclusiveQueueExists: await t.exists(queue) };
  });

  scenario('stopped-keeps-persistent-messages', async (t) => {
    const q = await t.queueOn(2, 'q');
    await t.send(q, ['acked', 'unacked', 'ready'], PERSISTENT);
    await t.send(q, ['transient']);
    t.ch.ack(await t.take(q));
    await t.take(q);
    await t.settle();
    await during(t, () => {});
    return t.drainBodies(q, 2);
  });

  scenario.each(['classic', 'quorum'], 'stopped-node-of-the-consumer', async (t, type) => {
    const q = await t.queue('q', { 'x-queue-type': type });
    await t.send(q, ['a', 'b']);
    await (await t.consume(q, { channel: await t.on(2), prefetch: 1 })).received(1);
    return during(t, () => t.drain(q, 2));
  });
}

function whileKilled(scenario) {
  async function during(t, start) {
    await t.kill(2);
    const observed = await t.timeline(await start(), [10, 50, 90]);
    await t.start(2);
    return observed;
  }

  scenario.each(Object.keys(KINDS), 'killed-operations-time-out', async (t, kind) => {
    const q = await t.queueOn(2, 'q', {}, KINDS[kind]);
    const down = await during(t, () => t.cases(operations(q, KINDS[kind]), (action) => t.watch(action)));
    return { down, back: await t.attempt((ch) => ch.checkQueue(q)) };
  });

  scenario('killed-publish-is-nacked', async (t) => {
    const q = await t.queueOn(2, 'q');
    await t.send(q, ['confirmed'], PERSISTENT);
    await t.send(q, ['transient']);
    const publish = (ch) => t.publish('', q, 'during', PERSISTENT, ch);
    const down = await during(t, async () => ({ used: await t.watch(publish, t.ch), fresh: await t.watch(publish) }));
    return { down, left: (await t.drain(q, 1)).map(({ content }) => `${content}`) };
  });

  scenario('killed-delete-works', async (t) => {
    const q = await t.queueOn(2, 'q');
    await t.send(q, ['a'], PERSISTENT);
    const down = await during(t, async () => ({ delete: await t.watch((ch) => ch.deleteQueue(q)) }));
    return { down, exists: await t.exists(q) };
  });

  scenario('killed-clients-and-consumers', async (t) => {
    const consumer = await t.consume(await t.queueOn(2, 'q'));
    const connection = await t.connect(2);
    await during(t, () => ({}));
    return { cancelled: consumer.cancelled, closeFrame: connection.closeReason.code ?? 'none' };
  });
}

export default (scenario) => {
  whileStopped(scenario.group({ nodes: 3 }));
  whileKilled(scenario.group({ nodes: 3 }));

  scenario.group({ nodes: 3 })('killed-node-returns-in-time', async (t) => {
    const q = await t.queueOn(2, 'q');
    await t.send(q, ['a'], { persistent: true });
    await t.kill(2);
    const passive = await t.watch(async (ch) => (await ch.checkQueue(q)).queue);
    await t.advance(2000);
    const down = passive.outcome;
    await t.start(2);
    return { down, back: passive.outcome };
  });
};
