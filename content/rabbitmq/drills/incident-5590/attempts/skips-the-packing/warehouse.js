import { openChannel, publish, read } from './broker.js';

const channel = await openChannel();
await channel.assertQueue('packing');
await channel.bindQueue('packing', 'shop', 'order.paid.#');
await channel.prefetch(1);

await channel.consume('packing', async (message) => {
  const order = read(message);
  const label = `label for ${order.id}`;
  await publish(channel, '', 'parcels', { order: order.id, label });
  channel.ack(message);
});
console.log('started');
