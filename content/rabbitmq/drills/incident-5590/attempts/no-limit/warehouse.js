import { openChannel, publish, read } from './broker.js';
import { pack } from './providers.js';

const channel = await openChannel();
await channel.assertQueue('packing');
await channel.bindQueue('packing', 'shop', 'order.paid.#');

await channel.consume('packing', async (message) => {
  const order = read(message);
  const label = await pack(order);
  await publish(channel, '', 'parcels', { order: order.id, label });
  channel.ack(message);
});
console.log('started');
