import { openChannel, publish, read } from './broker.js';
import { charge } from './providers.js';

const channel = await openChannel();
await channel.assertQueue('orders');
await channel.assertQueue('orders.retry');
await channel.bindQueue('orders', 'shop', 'order.placed');
await channel.prefetch(10);

async function takePayment(order) {
  const receipt = await charge(order);
  const options = { messageId: order.id };
  await publish(channel, 'shop', `order.paid.${order.region}`, { ...order, receipt }, options);
}

await channel.consume('orders', async (message) => {
  try {
    await takePayment(read(message));
    channel.ack(message);
  } catch (error) {
    console.log(`${error.message} (${message.properties.contentType})`);
    channel.nack(message, false, error.code === 'BANK_BUSY');
  }
});
console.log('started');
