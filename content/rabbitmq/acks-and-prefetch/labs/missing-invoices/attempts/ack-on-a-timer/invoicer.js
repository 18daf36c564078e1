import { setTimeout as sleep } from 'node:timers/promises';
import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

async function writeInvoice(order) {
  await sleep(1500); // the tax service is slow
  channel.sendToQueue('invoices', Buffer.from(`invoice for ${order.id}`));
}

await channel.prefetch(3);
await channel.consume('orders', (message) => {
  const order = JSON.parse(message.content.toString());
  writeInvoice(order).catch(console.error);
  setTimeout(() => channel.ack(message), 1600);
});
