// The order in which a closing channel or connection gives its messages back.
import { deadLettersTo, QUORUM } from '../lib/queue-arguments.mjs';

export default (scenario) => {
  scenario('closing-returns-consumed-before-fetched', async (t) => {
    const q = await t.queue('q', QUORUM);
    await t.send(q, ['fetched', 'consumed']);
    const channel = await t.channel();
    await t.take(q, channel);
    await (await t.consume(q, { channel })).received(1);
    await channel.close();
    return t.drainBodies(q, 2);
  });

  scenario('closing-an-idle-channel-expires-nothing', async (t) => {
    const q = await t.queue('q', { 'x-max-priority': 1 });
    await t.send(q, ['acked', 'low']);
    const channel = await t.channel();
    channel.ack(await t.take(q, channel));
    await t.settle();
    await t.send(q, ['high, and expired'], { priority: 1, expiration: 0 });
    await channel.close();
    return t.drainBodies(q);
  });

  scenario('closing-tells-consumed-queues-first', async (t) => {
    const q = await t.queue('q');
    const brief = await t.queue('brief', { 'x-message-ttl': 0, ...deadLettersTo(q) });
    const channel = await t.channel();
    await t.send(q, ['fetched']);
    await t.take(q, channel);
    const [watcher, holder] = [await t.consume(q), await t.consume(brief, { channel })];
    await t.send(brief, ['consumed']);
    await holder.received(1);
    await channel.close();
    return watcher.bodies(2);
  });

  scenario('closing-channel-gets-its-own-dead-letter', async (t) => {
    const older = await t.queue('older');
    const newer = await t.queue('newer', { 'x-max-length': 0, ...deadLettersTo(older) });
    const consumer = await t.consume(older);
    const holder = await t.consume(newer, { channel: consumer.channel });
    await t.send(newer, ['a']);
    await holder.received(1);
    await consumer.channel.close();
    return { got: t.bodies(consumer.messages), left: await t.drainBodies(older, 1) };
  });

  scenario('connection-error-redelivers-to-a-sibling-first', async (t) => {
    const [q, quorum] = [await t.queue('q'), await t.queue('quorum', QUORUM)];
    const connection = await t.connect();
    const failing = await t.consume(q, { channel: await t.channel(connection) });
    await t.send(q, ['a']);
    await failing.received(1);
    const sibling = await t.consume(q, { channel: await t.channel(connection) });
    const { code } = await t.attempt((ch) => ch.deleteQueue(quorum, { ifEmpty: true }), failing.channel);
    return { code, got: t.bodies(sibling.messages) };
  });

  scenario('closing-channel-gets-nothing-from-a-quorum-queue', async (t) => {
    const dead = await t.queue('dead', QUORUM);
    const q = await t.queue('q', deadLettersTo(dead));
    const holder = await t.consume(q);
    const watcher = await t.consume(dead, { channel: holder.channel });
    await t.send(q, ['a'], { expiration: 0 });
    await holder.received(1);
    await holder.channel.close();
    return t.bodies(watcher.messages);
  });
};
