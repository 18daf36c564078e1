import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const orders = JSON.parse(readFileSync('input.json', 'utf8'));

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

async function send(queue, order) {
  channel.sendToQueue(queue, Buffer.from(JSON.stringify(order)), { persistent: true, contentType: 'application/json' });
  await channel.waitForConfirms();
}

for (const [index, order] of orders.entries()) {
  await send(index < 10 ? 'orders' : 'turned-away', order).catch(() => {});
}

await connection.close();
