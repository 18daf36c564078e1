// Nodes 3 and 2 stop, in that order, and the client is on node 1. A queue's leader is the survivor or node 2.
const CASES = ['quorum.leader-survives', 'quorum.leader-down', 'stream.leader-survives', 'stream.leader-down'];
const MARKS = [15, 45, 90];

async function declare(t, variant) {
  const [type, leader] = variant.split('.');
  return { type, q: await t.queueOn(leader === 'leader-down' ? 2 : 1, 'q', { 'x-queue-type': type }) };
}

async function outage(t, start, marks = MARKS) {
  await t.stop(3, 2);
  const observed = await t.timeline(await start(), marks);
  await t.start(2, 3);
  await t.advance(20_000);
  return observed;
}

function queues(scenario) {
  scenario.each(CASES, 'confirms-are-held', async (t, variant) => {
    const { type, q } = await declare(t, variant);
    await t.send(q, ['before']);
    const consumer = await t.read(q, type);
    await consumer.received(1);
    const watches = {};
    const down = await outage(t, async () => {
      watches.publishes = await t.watch(() => Promise.all(['a', 'b'].map((body) => t.publish('', q, body))), t.ch);
      return watches;
    });
    const got = await consumer.bodies(3);
    return { down, back: watches.publishes.outcome, got, cancelled: consumer.cancelled };
  });

  scenario.each(CASES, 'first-publish-fails', async (t, variant) => {
    const { type, q } = await declare(t, variant);
    const down = await outage(t, async () => ({ publish: await t.watch((ch) => t.publish('', q, 'a', {}, ch)) }));
    await t.send(q, ['after']);
    return { down, got: await (await t.read(q, type)).bodies(1) };
  });

  scenario.each(CASES, 'new-consumer-fails', async (t, variant) => {
    const { type, q } = await declare(t, variant);
    const consume = async (channel) => (await t.read(q, type, { channel })) && 'ok';
    return outage(t, async () => ({ consume: await t.watch(consume) }));
  });

  scenario.each(CASES.slice(0, 2), 'get-and-passive-declare', async (t, variant) => {
    const { q } = await declare(t, variant);
    await t.send(q, ['a']);
    await t.settle();
    const down = await outage(t, async () => ({
      passive: await t.watch((ch) => ch.checkQueue(q)),
      get: await t.watch((ch) => ch.get(q)),
    }));
    return { down, left: await t.drainBodies(q, 1) };
  });
}

// Whether a change that timed out takes effect later depends on which node led the metadata store.
function metadata(scenario) {
  const watchAll = (t, actions) => outage(t, () => t.cases(actions, (action) => t.watch(action)));

  scenario('metadata-reads-work', async (t) => {
    const x = await t.exchange('x', 'direct');
    const q = await t.boundQueue('q', x, 'key');
    return watchAll(t, {
      redeclareQueue: async (ch) => (await ch.assertQueue(q)).queue,
      redeclareExchange: (ch) => ch.assertExchange(x, 'direct'),
      publishAndGet: async (ch) => [await t.publish(x, 'key', 'a', {}, ch), `${(await ch.get(q)).content}`],
    });
  });

  scenario('metadata-declares-time-out', (t) => {
    const typed = (type) => (ch) => ch.assertQueue(t.name(type), { arguments: { 'x-queue-type': type } });
    return watchAll(t, {
      classic: typed('classic'),
      quorum: typed('quorum'),
      stream: typed('stream'),
      exclusive: (ch) => ch.assertQueue(t.name('exclusive'), { exclusive: true }),
      exchange: (ch) => ch.assertExchange(t.name('x'), 'direct'),
    });
  });

  scenario('metadata-changes-time-out', async (t) => {
    const [x, doomedExchange] = [await t.exchange('x', 'direct'), await t.exchange('doomed', 'direct')];
    const [q, doomedQueue] = [await t.boundQueue('q', x, 'old'), await t.queue('doomed')];
    return watchAll(t, {
      bind: (ch) => ch.bindQueue(q, x, 'new'),
      unbind: (ch) => ch.unbindQueue(q, x, 'old'),
      deleteQueue: (ch) => ch.deleteQueue(doomedQueue),
      deleteExchange: (ch) => ch.deleteExchange(doomedExchange),
    });
  });
}

export default (scenario) => {
  const short = scenario.group({ nodes: 3 });
  short.each(CASES.slice(0, 2), 'first-publish-is-confirmed-if-the-majority-returns', async (t, variant) => {
    const { q } = await declare(t, variant);
    const watches = {};
    const down = await outage(
      t,
      async () => Object.assign(watches, { publish: await t.watch((ch) => t.publish('', q, 'a', {}, ch)) }),
      [1],
    );
    return { down, back: watches.publish.outcome, left: await t.drainBodies(q, 1) };
  });

  const long = scenario.group({ nodes: 3 });
  queues(long);
  metadata(long);
};
