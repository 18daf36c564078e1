import { setTimeout as sleep } from 'node:timers/promises';
import { openChannel, publish, read } from './broker.js';
import { pack } from './providers.js';

const channel = await openChannel();
await channel.assertQueue('packing');
await channel.bindQueue('packing', 'shop', 'order.paid.#');
await channel.prefetch(10);

await channel.consume('packing', async (message) => {
  const order = read(message);
  const label = await pack(order);
  publish(channel, '', 'parcels', { order: order.id, label });
  await sleep(1000);
  channel.ack(message);
});
console.log('started');
