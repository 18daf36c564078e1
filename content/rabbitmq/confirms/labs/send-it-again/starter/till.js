import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const orders = JSON.parse(readFileSync('input.json', 'utf8'));

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

for (const order of orders) {
  const body = Buffer.from(JSON.stringify(order));
  channel.sendToQueue('orders', body, { persistent: true });
  await channel.waitForConfirms();
  console.log(`${order.id} is safe`);
}

await connection.close();
