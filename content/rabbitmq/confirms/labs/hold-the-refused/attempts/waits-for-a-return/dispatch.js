import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const orders = JSON.parse(readFileSync('input.json', 'utf8'));

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

channel.on('return', (message) => channel.sendToQueue('orders.held', message.content, { persistent: true }));

for (const order of orders) {
  const body = Buffer.from(JSON.stringify(order));
  channel.sendToQueue(`depot.${order.depot}`, body, { persistent: true, mandatory: true });
}
await channel.waitForConfirms().catch(() => {});

await connection.close();
