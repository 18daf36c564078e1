// Mirrored classic queues on 3.13. The leader is on node 3, and the client on node 1.
const SETUP = { release: '3.13', nodes: 3 };
const PERSISTENT = { persistent: true };
const POLICIES = {
  default: {},
  'promote-on-shutdown': { 'ha-promote-on-shutdown': 'always' },
  'only-when-synced': { 'ha-promote-on-failure': 'when-synced' },
  both: { 'ha-promote-on-shutdown': 'always', 'ha-promote-on-failure': 'when-synced' },
  'automatic-sync': { 'ha-sync-mode': 'automatic' },
};

async function mirrored(t, extra) {
  await t.policy('q', { 'ha-mode': 'all', ...extra });
  return t.queueOn(3, 'q');
}

function synchronised(scenario) {
  scenario('promotion-loses-nothing', async (t) => {
    const q = await mirrored(t);
    await t.send(q, ['persistent'], PERSISTENT);
    await t.send(q, ['transient']);
    await t.kill(3);
    const confirms = await t.send(q, ['after']);
    const got = await t.drainBodies(q, 3);
    await t.start(3);
    return { confirms, got };
  });

  scenario.each(['resumes', 'asks-to-be-cancelled'], 'consumer-at-promotion', async (t, variant) => {
    const q = await mirrored(t);
    await t.send(q, ['a', 'b'], PERSISTENT);
    const args = variant === 'resumes' ? {} : { 'x-cancel-on-ha-failover': true };
    const consumer = await t.consume(q, { prefetch: 1, arguments: args });
    await consumer.received(1);
    await t.kill(3);
    const observed = { got: await consumer.bodies(), cancelled: consumer.cancelled, counts: await t.counts(q) };
    await t.start(3);
    return observed;
  });
}

/** Publishes 1 to 5, restarts both mirrors, and publishes 6: only the leader has all six. */
async function withStaleMirrors(t, extra) {
  const q = await mirrored(t, extra);
  await t.send(q, [...'12345'], PERSISTENT);
  await t.stop(1, 2);
  await t.start(1, 2);
  await t.moveTo(1);
  await t.send(q, ['6'], PERSISTENT);
  return q;
}

function unsynchronised(scenario, verb) {
  async function loseLeader(t, q) {
    await t.advance(2000);
    await t[verb](3);
    const passive = await t.watch((ch) => ch.checkQueue(q));
    await t.advance(3000);
    const down = passive.outcome;
    await t.start(3);
    return { down, afterItReturns: (await t.drain(q, 1)).map(({ content }) => content).join(' ') };
  }

  scenario.each(Object.keys(POLICIES), `${verb}-leader-of-stale-mirrors`, async (t, policy) =>
    loseLeader(t, await withStaleMirrors(t, POLICIES[policy])),
  );

  scenario(`${verb}-leader-after-sync-queue`, async (t) => {
    const q = await withStaleMirrors(t);
    return { sync: await t.ctl('sync_queue', q), ...(await loseLeader(t, q)) };
  });

  scenario(`${verb}-leader-after-the-backlog-is-consumed`, async (t) => {
    const q = await withStaleMirrors(t);
    for (let taken = 0; taken < 5; taken++) t.ch.ack(await t.take(q));
    return loseLeader(t, q);
  });
}

export default (scenario) => {
  synchronised(scenario.group(SETUP));
  for (const verb of ['stop', 'kill']) unsynchronised(scenario.group(SETUP), verb);
};
