import { openChannel, publish, read } from './broker.js';
import { pack } from './providers.js';

const channel = await openChannel();
const waiting = [];
const { messageCount } = await channel.checkQueue('packing');
while (waiting.length < messageCount) waiting.push(read(await channel.get('packing')));
await channel.deleteQueue('packing');
await channel.assertQueue('packing', { arguments: { 'x-queue-type': 'quorum' } });
for (const order of waiting) await publish(channel, '', 'packing', order);
await channel.bindQueue('packing', 'shop', 'order.paid.#');
await channel.prefetch(10);

await channel.consume('packing', async (message) => {
  const order = read(message);
  const label = await pack(order);
  await publish(channel, '', 'parcels', { order: order.id, label });
  channel.ack(message);
});
console.log('started');
