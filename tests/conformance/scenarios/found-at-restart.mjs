// What a restart does to things that depend on a client, or on a queue that does not survive it.
export default (scenario) => {
  scenario.restart('auto-delete-queue-with-a-consumer', {
    async before(t) {
      const q = await t.queue('q', {}, { autoDelete: true });
      await t.send(q, ['a'], { persistent: true });
      await (await t.consume(q)).received(1);
    },
    after: (t) => t.attempt((ch) => ch.checkQueue(t.name('q'))),
  });

  for (const [kind, flags] of Object.entries({ transient: { durable: false }, exclusive: { exclusive: true } })) {
    scenario.restart(`auto-delete-exchange-of-a-queue.${kind}`, {
      async before(t) {
        const x = await t.exchange('x', 'fanout', { autoDelete: true });
        await t.ch.bindQueue(await t.queue('q', {}, flags), x, '');
      },
      after: (t) => t.attempt((ch) => ch.checkExchange(t.name('x'))),
    });
  }

  scenario.restart('held-and-requeued-messages', {
    async before(t) {
      for (const type of ['classic', 'quorum']) {
        const q = await t.queue(type, { 'x-queue-type': type });
        await t.send(q, ['held', 'requeued', 'ready'], { persistent: true });
        await (await t.consume(q, { prefetch: 1 })).received(1);
        t.ch.nack(await t.take(q));
      }
      await t.settle();
    },
    after: (t) => t.cases(['classic', 'quorum'], (type) => t.drain(t.name(type), 3)),
  });
};
