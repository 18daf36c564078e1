import { openChannel, publish, read } from './broker.js';
import { writeEmail } from './providers.js';

const channel = await openChannel();
const { queue } = await channel.assertQueue('', { exclusive: true });
await channel.bindQueue(queue, 'shop', 'order.paid.#');
await channel.prefetch(10);

const sent = new Set();

async function mail(message) {
  const order = read(message);
  const { messageId } = message.properties;
  if (order.email && !sent.has(messageId)) {
    await publish(channel, '', 'emails', await writeEmail(order));
    sent.add(messageId);
  }
  channel.ack(message);
}

await channel.unbindQueue('receipts', 'shop', 'order.paid.#');
await channel.consume('receipts', mail);
await channel.consume(queue, mail);
console.log('started');
