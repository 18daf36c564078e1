// Quorum queues and streams when one node of three goes. Node 2 goes, and the client is on node 1.
const TYPES = ['quorum', 'stream'];

const declare = (t, node, type, short = 'q') => t.queueOn(node, short, { 'x-queue-type': type });

/** Which of the survivors wins an election varies, so this says only whether node 2 leads. */
async function roles(t) {
  const [row] = await t.rows('list_queues', 'name', 'leader', 'members');
  const [, leader, members] = row.split('\t');
  return { node2Leads: /2\D*$/.test(leader), members: members.split(',').length };
}

function define(scenario, verb) {
  scenario.each(TYPES, `${verb}-follower`, async (t, type) => {
    const q = await declare(t, 1, type);
    const consumer = await t.read(q, type);
    await t.send(q, ['before']);
    await t[verb](2);
    const confirms = await t.send(q, ['during']);
    await t.start(2);
    await t.send(q, ['after']);
    return { confirms, got: await consumer.bodies(3), cancelled: consumer.cancelled };
  });

  scenario.each(TYPES, `${verb}-leader`, async (t, type) => {
    const q = await declare(t, 2, type);
    await t.send(q, ['unacked']);
    const consumer = await t.read(q, type);
    await consumer.received(1);
    const before = await roles(t);
    await t[verb](2);
    const confirms = await t.send(q, ['during']);
    const got = await consumer.bodies(2);
    await t.start(2);
    const ack = await t.attempt((ch) => ch.ackAll(), consumer.channel);
    return { before, confirms, got, cancelled: consumer.cancelled, ack, after: await roles(t) };
  });

  scenario.each(TYPES, `${verb}-leader-under-load`, async (t, type) => {
    const q = await declare(t, 2, type);
    const sent = [];
    const confirms = [];
    let isPublishing = true;
    const publisher = (async () => {
      while (isPublishing) {
        sent.push(`m${sent.length}`);
        confirms.push(t.publish('', q, sent.at(-1)));
        await t.sleep(100);
      }
    })();
    await t.sleep(500);
    await t[verb](2);
    isPublishing = false;
    await publisher;
    await t.start(2);
    const outcomes = [...new Set(await Promise.all(confirms))];
    const got = await (await t.read(q, type)).bodies(sent.length);
    return { outcomes, eachOnceAndInOrder: got.join() === sent.join() };
  });

  scenario.each(TYPES, `${verb}-then-declare-and-catch-up`, async (t, type) => {
    await t[verb](2);
    const q = await declare(t, 1, type);
    const confirms = await t.send(q, ['a', 'b']);
    await t.start(2);
    return { confirms, roles: await roles(t), got: await (await t.read(q, type)).bodies(2) };
  });

  scenario(`${verb}-node-of-a-quorum-consumer`, async (t) => {
    const q = await t.queue('q', { 'x-queue-type': 'quorum', 'x-single-active-consumer': true });
    await t.send(q, ['a', 'b']);
    const active = await t.consume(q, { channel: await t.on(2), prefetch: 1 });
    const standby = await t.consume(q);
    const before = { active: await active.bodies(1), standby: await standby.bodies() };
    await t[verb](2);
    const standbyGot = await standby.bodies(2);
    await t.start(2);
    return { before, standbyGot };
  });
}

export default (scenario) => {
  for (const verb of ['stop', 'kill']) define(scenario.group({ nodes: 3 }), verb);

  const healthy = scenario.group({ nodes: 3 });
  healthy.each(['classic', ...TYPES], 'any-node-serves-any-queue', async (t, type) => {
    const q = await declare(t, 2, type);
    const confirm = await t.publish('', q, 'a', {}, await t.on(3));
    return { confirm, got: await (await t.read(q, type)).bodies(1) };
  });

  healthy('exclusive-across-nodes', async (t) => {
    const owner = await t.on(2);
    const { queue } = await owner.assertQueue(t.name('q'), { exclusive: true });
    const locked = await t.attempt((ch) => ch.get(queue));
    const confirms = await t.send(queue, ['a']);
    const got = t.bodies([await t.take(queue, owner)]);
    await owner.owner.close();
    return { locked, confirms, got, isGone: await t.until(async () => !(await t.exists(queue))) };
  });
};
