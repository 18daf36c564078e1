import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const orders = JSON.parse(readFileSync('input.json', 'utf8'));

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

for (const order of orders) {
  const body = Buffer.from(JSON.stringify(order));
  channel.sendToQueue(`depot.${order.depot}`, body, { persistent: true });
}
try {
  await channel.waitForConfirms();
} catch {
  for (const order of orders) {
    channel.sendToQueue('orders.held', Buffer.from(JSON.stringify(order)), { persistent: true });
  }
  await channel.waitForConfirms();
}

await connection.close();
