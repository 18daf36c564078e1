import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const orders = JSON.parse(readFileSync('input.json', 'utf8'));

await new Promise((resolve) => setTimeout(resolve, 110_000));

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

for (const order of orders) {
  const body = Buffer.from(JSON.stringify(order));
  channel.sendToQueue('orders', body, { persistent: true, messageId: order.id });
  await channel.waitForConfirms();
  console.log(`${order.id} is safe`);
}

await connection.close();
