import { openChannel, publish, read } from './broker.js';
import { writeEmail } from './providers.js';

const channel = await openChannel();
const { queue } = await channel.assertQueue('receipts');
await channel.bindQueue(queue, 'shop', 'order.paid.#');
await channel.prefetch(10);

const sent = new Set();

await channel.consume(queue, async (message) => {
  const order = read(message);
  const { messageId } = message.properties;
  if (order.email) {
    await publish(channel, '', 'emails', await writeEmail(order));
    sent.add(messageId);
  }
  channel.ack(message);
});
console.log('started');
