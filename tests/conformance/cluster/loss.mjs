// What is left after a crash, a restart of every node, and the loss of a node for good.
const TYPES = ['classic', 'quorum', 'stream'];

async function filled(t, node, type) {
  const q = await t.queueOn(node, 'q', { 'x-queue-type': type });
  await t.send(q, ['persistent 1', 'persistent 2'], { persistent: true });
  await t.send(q, ['transient']);
  return q;
}

export default (scenario) => {
  const crash = scenario.group();
  crash.each(TYPES, 'crash-keeps-confirmed-messages', async (t, type) => {
    const q = await filled(t, 1, type);
    await t.advance(3000);
    await t.crash();
    await t.moveTo(1);
    return (await t.read(q, type)).bodies(2);
  });

  crash.each(['classic', 'quorum'], 'crash-keeps-older-unconfirmed-messages', async (t, type) => {
    const q = await t.queue('q', { 'x-queue-type': type });
    const channel = await t.channel();
    for (const body of ['acked', 'unacked', 'ready']) channel.sendToQueue(q, Buffer.from(body), { persistent: true });
    t.ch.ack(await t.take(q));
    await t.take(q);
    await t.advance(3000);
    await t.crash();
    await t.moveTo(1);
    return t.drainBodies(q, 2);
  });

  scenario.group({ nodes: 3 }).each(TYPES, 'every-node-restarts', async (t, type) => {
    const q = await filled(t, 2, type);
    await t.restart();
    await t.advance(10_000);
    await t.moveTo(1);
    return { confirms: await t.send(q, ['after']), got: await (await t.read(q, type)).bodies(3) };
  });

  const lost = scenario.group({ nodes: 3 });
  lost('lost-node-takes-its-classic-queues', async (t) => {
    const x = await t.exchange('x', 'fanout');
    const q = await filled(t, 3, 'classic');
    await t.ch.bindQueue(q, x, '');
    await t.loseDisk(3);
    const passive = await t.attempt((ch) => ch.checkQueue(q));
    const again = await t.attempt((ch) => ch.assertQueue(q));
    await t.publish(x, '', 'unrouted', { mandatory: true });
    return { passive, again, returned: t.bodies(t.ch.returned) };
  });

  lost.each(['quorum', 'stream'], 'lost-node-leaves-two-members', async (t, type) => {
    const q = await filled(t, 3, type);
    await t.loseDisk(3);
    const [row] = await t.rows('list_queues', 'name', 'members');
    const confirms = await t.send(q, ['after']);
    return { members: row.split(',').length, confirms, got: await (await t.read(q, type)).bodies(4) };
  });
};
