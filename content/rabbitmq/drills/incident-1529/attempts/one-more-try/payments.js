import { openChannel, publish, read } from './broker.js';
import { charge } from './providers.js';

const channel = await openChannel();
await channel.assertQueue('orders');
await channel.assertQueue('orders.retry');
await channel.bindQueue('orders', 'shop', 'order.placed');
await channel.prefetch(10);

async function takePayment(order) {
  try {
    const receipt = await charge(order);
    const options = { messageId: order.id };
    await publish(channel, 'shop', `order.paid.${order.region}`, { ...order, receipt }, options);
  } catch (error) {
    if (error.code !== 'BANK_BUSY') throw error;
    console.log(`${order.id}: the bank is busy, will try again`);
    await publish(channel, '', 'orders.retry', order);
  }
}

await channel.consume('orders', async (message) => {
  try {
    await takePayment(read(message));
    channel.ack(message);
  } catch (error) {
    console.log(`${error.message} (${message.properties.contentType})`);
    channel.nack(message, false, !message.fields.redelivered);
  }
});
console.log('started');
