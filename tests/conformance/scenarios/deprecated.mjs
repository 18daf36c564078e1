// What 4.3 denies by default, or no longer takes.
export default (scenario) => {
  scenario('transient-queues', async (t) => {
    await t.queue('durable');
    const declare = (name, options) =>
      t.attempt((ch) => ch.assertQueue(name && t.name(name), { durable: false, ...options }));
    return {
      shared: await declare('a'),
      autoDelete: await declare('b', { autoDelete: true }),
      serverNamed: await declare(''),
      exclusive: await declare('c', { exclusive: true }),
      badArgument: await declare('d', { arguments: { 'x-max-length': -1 } }),
      existing: await declare('durable'),
    };
  });

  scenario.each(['classic', 'quorum'], 'master-locator', (t, type) => {
    const args = { 'x-queue-type': type, 'x-queue-master-locator': 'client-local' };
    return t.attempt((ch) => ch.assertQueue(t.name('q'), { arguments: args }));
  });

  scenario('global-prefetch-after-a-plain-one', async (t) => {
    const q = await t.queue('q');
    await t.send(q, ['a', 'b', 'c', 'd']);
    const channel = await t.channel();
    await channel.prefetch(1);
    await channel.prefetch(0, true);
    return (await t.consume(q, { channel })).bodies(1);
  });

  scenario('binding-a-reply-address', (t) =>
    t.cases(['amq.rabbitmq.reply-to', 'amq.rabbitmq.reply-to.x'], async (name) => ({
      bind: await t.attempt((ch) => ch.bindQueue(name, 'amq.direct', t.name('k'))),
      unbind: await t.attempt((ch) => ch.unbindQueue(name, 'amq.direct', t.name('k'))),
    })),
  );
};
