// Quorum queues apply a command only after the node's one write-ahead log has it, and nothing tells a client
// when an ack or a dead letter got that far. A confirm from another quorum queue, asked for later, does.
import { randomUUID } from 'node:crypto';
import { publishFrames } from '../lib/wire.mjs';
import { Link } from './link.mjs';

export async function openFence(url) {
  const queue = `fence-${randomUUID()}`;
  const link = await Link.open(url, () => confirmed());
  const channel = await link.channel(() => confirmed());
  let confirmed = () => {};
  await channel.call('QueueDeclare', {
    queue,
    durable: true,
    arguments: { 'x-queue-type': 'quorum', 'x-max-length': 1 },
  });
  await channel.call('ConfirmSelect');
  const publish = publishFrames(channel.number, { exchange: '', routingKey: queue }, '');

  let current = Promise.resolve();
  let next;
  function write() {
    next = undefined;
    if (channel.closed) throw new Error(`lost the broker at ${url}`);
    channel.write(publish);
    return new Promise((resolve) => {
      confirmed = resolve;
    });
  }
  return {
    /** Callers that come while a write is under way share the next one. */
    pass() {
      next ??= current.then(write);
      current = next;
      return next;
    },
    async close() {
      await channel.call('QueueDelete', { queue });
      await link.close();
    },
  };
}
