import { setTimeout as sleep } from 'node:timers/promises';
import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

async function pack(message) {
  await sleep(400);
  channel.sendToQueue('packed', message.content, { persistent: true });
  await channel.waitForConfirms();
  channel.ack(message);
}

for (;;) {
  const message = await channel.get('parcels');
  await (message ? pack(message) : sleep(400));
}
