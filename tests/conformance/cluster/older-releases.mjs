// Classic queue versions and lazy mode, and other ways in which one node of 3.13 or 3.10 differs from 4.2.
const BACKLOG = 500;
const MODES = {
  v1: {},
  v2: { 'x-queue-version': 2 },
  'v1-lazy': { 'x-queue-mode': 'lazy' },
  'v2-lazy': { 'x-queue-version': 2, 'x-queue-mode': 'lazy' },
};

async function backlog(t, short, args, persistent, bytes = 1024) {
  const q = await t.queue(short, args);
  await Promise.all(Array.from({ length: BACKLOG }, () => t.publish('', q, 'x'.repeat(bytes), { persistent })));
  return q;
}

/** The exact count in memory is not steady, but which end of the range it is at is. */
async function inMemory(t) {
  const rows = await t.rows('list_queues', 'name', 'messages', 'messages_ram');
  return rows.map((row) => {
    const [name, messages, ram] = row.split('\t');
    return `${name}: ${messages} messages, ${ram === messages ? 'all' : Number(ram) <= 2 ? 'hardly any' : 'some'} in memory`;
  });
}

function define(scenario, release) {
  scenario(`backlog-in-memory.${release}`, async (t) => {
    for (const [mode, args] of Object.entries(MODES)) {
      await backlog(t, `${mode}-persistent`, args, true);
      await backlog(t, `${mode}-transient`, args, false);
    }
    await t.advance(2000);
    return inMemory(t);
  });

  scenario(`policy-converts-a-live-queue.${release}`, async (t) => {
    const queues = [await backlog(t, 'lazy', {}, true), await backlog(t, 'version', {}, true)];
    queues.push(await backlog(t, 'lazy-large', {}, true, 5000));
    await t.policy('lazy', { 'queue-mode': 'lazy' });
    await t.policy('version', { 'queue-version': 2 });
    await t.advance(2000);
    return { memory: await inMemory(t), kept: await t.cases(queues, async (q) => (await t.drain(q)).length) };
  });

  scenario(`redeclare-with-other-storage.${release}`, async (t) => {
    const q = await t.queue('q', { 'x-queue-version': 1, 'x-queue-mode': 'lazy' });
    const cases = {
      version: { 'x-queue-version': 2, 'x-queue-mode': 'lazy' },
      mode: { 'x-queue-version': 1, 'x-queue-mode': 'default' },
    };
    return t.cases(cases, (args) => t.attempt((ch) => ch.assertQueue(q, { arguments: args })));
  });

  scenario(`mirroring-policy.${release}`, async (t) => {
    const { ok } = await t.ctl('set_policy', t.name('ha'), `^${t.name('q')}`, { 'ha-mode': 'exactly', 'ha-params': 2 });
    return { ok, version: t.conn.connection.serverProperties.version };
  });

  scenario(`quorum-defaults.${release}`, async (t) => {
    const q = await t.queue('q', { 'x-queue-type': 'quorum' });
    for (const priority of [0, 9]) await t.send(q, [`priority ${priority}`], { priority });
    const order = await t.drainBodies(q, 2);
    await t.send(q, ['poison']);
    let requeues = 30;
    const consumer = await t.consume(q, { onMessage: (message, ch) => requeues-- > 0 && ch.nack(message) });
    return { order, deliveries: (await consumer.received(31)).length };
  });
}

function restart(scenario, release) {
  scenario(`restart.${release}`, async (t) => {
    const queues = await t.cases(MODES, (args, mode) => t.queue(mode, args));
    for (const q of Object.values(queues)) {
      await t.send(q, ['persistent'], { persistent: true });
      await t.send(q, ['transient']);
    }
    const x = await t.exchange('transient', 'fanout', { durable: false });
    await t.restart();
    await t.moveTo(1);
    return {
      left: await t.cases(queues, (q) => t.drainBodies(q)),
      exchange: await t.attempt((ch) => ch.checkExchange(x)),
    };
  });
}

export default (scenario) => {
  for (const release of ['4.2', '3.13', '3.10']) define(scenario.group({ release }), release);
  for (const release of ['3.13', '3.10']) restart(scenario.group({ release }), release);
};
