// Publisher confirms, transactions and direct reply-to.
const REPLY_TO = 'amq.rabbitmq.reply-to';

export default (scenario) => {
  async function transactional(t) {
    const ch = await t.channel();
    await t.call(ch, 'TxSelect');
    return ch;
  }

  scenario('confirm-tags-count-from-select', async (t) => {
    const q = await t.queue('q');
    const ch = await t.channel();
    const tags = [];
    ch.on('ack', ({ deliveryTag }) => tags.push(deliveryTag));
    ch.sendToQueue(q, Buffer.from('before select'));
    await t.call(ch, 'ConfirmSelect', { nowait: false });
    for (const [index, key] of [q, t.name('nowhere'), q].entries()) {
      ch.sendToQueue(key, Buffer.from('confirmed'));
      await t.until(() => tags.length > index);
    }
    return { tags, selectAgain: await t.attempt(() => t.call(ch, 'ConfirmSelect', { nowait: false }), ch) };
  });

  scenario('pipelined-confirms-across-queue-types', async (t) => {
    const x = await t.exchange('x', 'fanout');
    const queues = await t.cases(['classic', 'quorum'], (type) =>
      t.boundQueue(type, x, '', {}, { 'x-queue-type': type }),
    );
    const bodies = Array.from({ length: 40 }, (_, index) => String(index));
    const confirms = await Promise.all(bodies.map((body) => t.publish(x, '', body, { persistent: true })));
    const order = await t.cases(queues, async (q) => (await (await t.consume(q)).bodies(40)).join());
    return { acks: confirms.filter((confirm) => confirm === 'ack').length, order };
  });

  scenario('tx-commit-and-rollback', async (t) => {
    const q = await t.queue('q');
    const ch = await transactional(t);
    ch.sendToQueue(q, Buffer.from('rolled back'));
    await t.call(ch, 'TxRollback');
    ch.sendToQueue(q, Buffer.from('committed'));
    const beforeCommit = await t.counts(q);
    await t.call(ch, 'TxCommit');
    ch.sendToQueue(q, Buffer.from('never committed'));
    await ch.close();
    return { beforeCommit, messages: await t.drainBodies(q) };
  });

  scenario('tx-rollback-leaves-messages-unacked', async (t) => {
    const q = await t.queue('q');
    await t.send(q, ['a', 'b']);
    const ch = await transactional(t);
    const [a, b] = [await t.take(q, ch), await t.take(q, ch)];
    ch.ack(a);
    ch.ack(b);
    await t.call(ch, 'TxRollback');
    const afterRollback = await t.counts(q);
    ch.ack(a);
    await t.call(ch, 'TxCommit');
    await ch.close();
    return { afterRollback, left: await t.drainBodies(q, 1) };
  });

  scenario('tx-mode-errors', async (t) => ({
    txAfterConfirm: await t.attempt((ch) => t.call(ch, 'TxSelect')),
    confirmAfterTx: await t.attempt((ch) => t.call(ch, 'ConfirmSelect', { nowait: false }), await transactional(t)),
    commitWithoutTx: await t.attempt((ch) => t.call(ch, 'TxCommit'), await t.channel()),
    rollbackWithoutTx: await t.attempt((ch) => t.call(ch, 'TxRollback'), await t.channel()),
  }));

  scenario('tx-is-not-atomic-on-overflow', async (t) => {
    const q = await t.queue('q', { 'x-max-length': 1, 'x-overflow': 'reject-publish' });
    const ch = await transactional(t);
    for (const body of ['a', 'b']) ch.sendToQueue(q, Buffer.from(body));
    return { commit: await t.attempt(() => t.call(ch, 'TxCommit'), ch), left: await t.drainBodies(q) };
  });

  scenario('reply-to-round-trip', async (t) => {
    const q = await t.queue('requests');
    const client = await t.consume(REPLY_TO, { noAck: true, channel: await t.channel(await t.connect()) });
    client.channel.sendToQueue(q, Buffer.from('ping'), { replyTo: REPLY_TO, correlationId: '1' });
    const request = await t.take(q);
    const address = request.properties.replyTo;
    const present = await t.attempt((ch) => ch.checkQueue(address));
    const confirm = await t.publish('', address, 'pong', { correlationId: '1' });
    const replies = await client.received(1);
    await client.channel.close();
    await t.settle();
    return { request, present, confirm, replies, gone: await t.attempt((ch) => ch.checkQueue(address)) };
  });

  scenario('reply-to-errors', async (t) => ({
    withoutConsumer: await t.attempt((ch) => t.publish('', t.name('q'), 'a', { replyTo: REPLY_TO }, ch)),
    manualAck: await t.attempt((ch) => ch.consume(REPLY_TO, () => {})),
    twoConsumers: await t.attempt(async (ch) => {
      for (let round = 0; round < 2; round++) await ch.consume(REPLY_TO, () => {}, { noAck: true });
    }),
    passive: await t.attempt((ch) => ch.checkQueue(REPLY_TO)),
    get: await t.attempt((ch) => ch.get(REPLY_TO, { noAck: true })),
  }));

  scenario('reply-to-a-requester-that-left', async (t) => {
    const q = await t.queue('requests');
    const requester = await t.consume(REPLY_TO, { noAck: true });
    requester.channel.sendToQueue(q, Buffer.from('ping'), { replyTo: REPLY_TO });
    const { replyTo } = (await t.take(q)).properties;
    await t.publish('', replyTo, 'present', { mandatory: true });
    await requester.received(1);
    await requester.channel.close();
    const addresses = { gone: replyTo, invented: `${REPLY_TO}.a.b`, bare: REPLY_TO };
    const confirms = await t.cases(addresses, (key, label) => t.publish('', key, label, { mandatory: true }));
    return { confirms, returned: t.bodies(t.ch.returned) };
  });
};
