import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const orders = JSON.parse(readFileSync('input.json', 'utf8'));

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

async function send(queue, order) {
  channel.sendToQueue(queue, Buffer.from(JSON.stringify(order)), { persistent: true, contentType: 'application/json' });
  await channel.waitForConfirms();
}

for (const order of orders) {
  try {
    await send('orders', order);
  } catch {
    await send('turned-away', order);
  }
}

await connection.close();
