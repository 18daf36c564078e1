import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const orders = JSON.parse(readFileSync('input.json', 'utf8'));

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

await channel.assertQueue('orders', { durable: true });

for (const order of orders) {
  console.log(`Taking ${order.id}`);
  channel.sendToQueue('orders', Buffer.from(JSON.stringify(order), 'ascii'));
}

await channel.close();
await connection.close();
