import { setTimeout as sleep } from 'node:timers/promises';
import amqp from 'amqplib';

const [table] = process.argv.slice(2);

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

const { queue } = await channel.assertQueue(table, { durable: true, expires: 3500 });
await channel.bindQueue(queue, 'kitchen', table);

while (true) {
  const message = await channel.get(queue);
  if (message) channel.ack(message);
  else await sleep(100);
}
