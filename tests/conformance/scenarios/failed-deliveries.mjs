// Which ways of giving a message back count as a failed delivery, and what the count does afterwards.
const countsOf = ({ content, fields, properties: { headers } }) =>
  [content, fields.redelivered, headers?.['x-acquired-count'] ?? '-', headers?.['x-delivery-count'] ?? '-'].join(' ');

const RETURNS = {
  nack: (ch, message) => ch.nack(message),
  reject: (ch, message) => ch.reject(message, true),
  recover: (ch) => ch.recover(),
  close: (ch) => ch.close(),
};

export default (scenario) => {
  async function giveBack(t, q, how) {
    const channel = await t.channel();
    const message = await t.take(q, channel);
    await RETURNS[how](channel, message);
    return countsOf(message);
  }

  scenario.each(Object.keys(RETURNS), 'towards-the-limit', async (t, how) => {
    const { dlx, dead } = await t.deadLetters();
    const q = await t.queue('q', { 'x-queue-type': 'quorum', 'x-delivery-limit': 2, 'x-dead-letter-exchange': dlx });
    await t.send(q, ['a']);
    const seen = [await giveBack(t, q, how), await giveBack(t, q, how), await giveBack(t, q, how)];
    return { seen, dead: (await t.drain(dead)).map(countsOf), left: (await t.drain(q)).map(countsOf) };
  });

  for (const source of ['classic', 'quorum']) {
    scenario.each(['nack', 'reject'], `handed-on-by-${source}`, async (t, last) => {
      const dlx = await t.exchange('dlx', 'fanout');
      const targets = await t.cases(['classic', 'quorum'], (type) =>
        t.boundQueue(type, dlx, '', {}, { 'x-queue-type': type }),
      );
      const q = await t.queue('q', { 'x-queue-type': source, 'x-dead-letter-exchange': dlx });
      await t.send(q, ['worn']);
      for (const how of ['nack', 'reject', 'close']) await giveBack(t, q, how);
      await t.send(q, ['fresh']);
      for (const message of [await t.take(q), await t.take(q)]) {
        if (last === 'nack') t.ch.nack(message, false, false);
        else t.ch.reject(message, false);
      }
      return t.cases(targets, async (target) => (await t.drain(target, 2)).map(countsOf));
    });
  }

  scenario('handed-on-at-expiry', async (t) => {
    const { dlx, dead } = await t.deadLetters();
    for (const how of ['nack', 'reject']) {
      const q = await t.queue(how, { 'x-message-ttl': 1500, 'x-dead-letter-exchange': dlx });
      await t.send(q, [how]);
      await giveBack(t, q, how);
    }
    return (await t.drain(dead, 2)).map(countsOf);
  });

  scenario('handed-on-past-the-next-limit', async (t) => {
    const dlx = await t.exchange('dlx', 'fanout');
    const next = await t.boundQueue('next', dlx, '', {}, { 'x-queue-type': 'quorum', 'x-delivery-limit': 1 });
    const q = await t.queue('q', { 'x-queue-type': 'quorum', 'x-dead-letter-exchange': dlx });
    await t.send(q, ['a']);
    await giveBack(t, q, 'close');
    t.ch.reject(await t.take(q), false);
    return { first: await giveBack(t, next, 'nack'), left: (await t.drain(next)).map(countsOf) };
  });

  scenario.restart('classic-flag-after-a-restart', {
    async before(t) {
      for (const how of ['nack', 'reject']) {
        await t.send(await t.queue(how), [how], { persistent: true });
        await giveBack(t, t.name(how), how);
      }
      await t.settle();
    },
    after: (t) => t.cases(['nack', 'reject'], (how) => t.drainBodies(t.name(how), 1)),
  });
};
