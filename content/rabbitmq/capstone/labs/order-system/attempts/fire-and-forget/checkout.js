import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const orders = JSON.parse(readFileSync('input.json', 'utf8'));

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

let { messageCount } = await channel.checkQueue('orders');
for (const order of orders) {
  channel.sendToQueue(messageCount++ < 10 ? 'orders' : 'turned-away', Buffer.from(JSON.stringify(order)));
}

await channel.close();
await connection.close();
