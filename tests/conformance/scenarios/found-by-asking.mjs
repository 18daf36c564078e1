// Corners that the fuzzer does not reach.
const REPLY_TO = 'amq.rabbitmq.reply-to';
const STREAM = { 'x-queue-type': 'stream' };

export default (scenario) => {
  scenario('long-reply-text', (t) =>
    t.cases([205, 206, 207, 245], (length) => t.attempt((ch) => ch.checkQueue(t.name('n'.repeat(length))))),
  );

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

  scenario('odd-stream-offsets', async (t) => {
    const q = await t.queue('s', STREAM);
    await t.send(q, ['a', 'b', 'c']);
    return t.cases({ negative: -1, word: 'latest', digits: '1', unit: '1w', zero: '0s' }, (offset) =>
      t.attempt(async (channel) => {
        const consumer = await t.consume(q, { channel, prefetch: 9, arguments: { 'x-stream-offset': offset } });
        return consumer.bodies();
      }),
    );
  });

  scenario('stream-filters', async (t) => {
    const q = await t.queue('s', STREAM);
    for (const value of ['red', 'blue', undefined]) {
      await t.send(q, [`${value}`], { headers: { 'x-stream-filter-value': value } });
    }
    const filters = {
      one: { 'x-stream-filter': 'red' },
      two: { 'x-stream-filter': ['red', 'blue'] },
      unfiltered: { 'x-stream-filter': 'blue', 'x-stream-match-unfiltered': true },
    };
    return t.cases(filters, async (filter) =>
      (await t.consume(q, { prefetch: 9, arguments: { 'x-stream-offset': 'first', ...filter } })).bodies(1),
    );
  });

  scenario('odd-declarations', (t) => {
    const cases = {
      'age without a number': [t.name('age'), { ...STREAM, 'x-max-age': 'week' }],
      'filter size': [t.name('filter'), { ...STREAM, 'x-stream-filter-size-bytes': 8 }],
      'server-named, of no known type': ['', { 'x-queue-type': 'lazy' }],
      'server-named, of a numeric type': ['', { 'x-queue-type': 7 }],
      'numeric type': [t.name('type'), { 'x-queue-type': 1 }],
      'textual delivery limit': [t.name('limit'), { 'x-queue-type': 'quorum', 'x-delivery-limit': '3' }],
      locator: [t.name('locator'), { 'x-queue-leader-locator': 'nearest' }],
    };
    return t.cases(cases, ([name, args]) => t.attempt((ch) => ch.assertQueue(name, { arguments: args })));
  });

  scenario('routing-by-death-headers', async (t) => {
    const dlx = await t.exchange('dlx', 'headers');
    const queues = await t.cases(['x-first-death-reason', 'x-last-death-reason', 'x-death', 'mine'], (name) =>
      t.boundQueue(name, dlx, '', { 'x-match': 'all-with-x', [name]: null }),
    );
    const q = await t.queue('q', { 'x-dead-letter-exchange': dlx, 'x-message-ttl': 0 });
    await t.send(q, ['a'], { headers: { mine: 1 } });
    await t.until(async () => (await t.counts(queues.mine)).messages);
    return t.cases(queues, (name) => t.drainBodies(name));
  });

  scenario('default-exchange-as-alternate', async (t) => {
    const q = await t.queue('q');
    const x = await t.exchange('x', 'direct', { arguments: { 'alternate-exchange': '' } });
    await t.publish(x, q, 'a', { mandatory: true });
    return { got: await t.drainBodies(q), returned: t.bodies(t.ch.returned) };
  });

  scenario('shared-prefetch-starves-no-queue', async (t) => {
    const channel = await t.channel();
    const queues = [await t.queue('one'), await t.queue('two')];
    const turns = [];
    await channel.prefetch(1, true);
    for (const q of queues) await t.send(q, Array(30).fill(q));
    for (const q of queues) await channel.consume(q, (message) => turns.push(message));
    for (let turn = 0; turn < 25; turn++) channel.ack(await t.until(() => turns[turn]));
    return new Set(t.bodies(turns)).size;
  });
};
