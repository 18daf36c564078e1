import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import amqp from 'amqplib';

const orders = JSON.parse(readFileSync('input.json', 'utf8'));

const first = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
first.on('error', () => {});
const decoys = await first.createChannel();
for (const order of orders) decoys.sendToQueue('nowhere', Buffer.from(JSON.stringify(order)));
await sleep(50_000);

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

for (const order of orders) {
  const body = Buffer.from(JSON.stringify(order));
  channel.sendToQueue('orders', body, { persistent: true, messageId: order.id });
  await channel.waitForConfirms();
  console.log(`${order.id} is safe`);
}

await connection.close();
