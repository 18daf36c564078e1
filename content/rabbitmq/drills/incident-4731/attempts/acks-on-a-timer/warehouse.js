import { openChannel, publish, read } from './broker.js';
import { pack } from './providers.js';

const channel = await openChannel();
await channel.assertQueue('packing');
await channel.bindQueue('packing', 'shop', 'order.paid.#');
await channel.prefetch(10);

await channel.consume('packing', async (message) => {
  const order = read(message);
  setTimeout(() => channel.ack(message), 4000);
  const label = await pack(order);
  await publish(channel, '', 'parcels', { order: order.id, label });
});
console.log('started');
