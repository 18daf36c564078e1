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
  const batch = [];
  while (batch.length < 4) {
    const message = await channel.get('parcels');
    if (!message) break;
    batch.push(message);
  }
  for (const message of batch) await pack(message);
  if (batch.length === 0) await sleep(250);
}
