import { setTimeout as sleep } from 'node:timers/promises';
import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

function idOf(message) {
  try {
    return JSON.parse(message.content.toString()).id;
  } catch {
    return undefined;
  }
}

for (;;) {
  const message = await channel.get('orders');
  if (!message) {
    await sleep(250);
  } else if (typeof idOf(message) === 'string') {
    channel.sendToQueue('shipments', Buffer.from(JSON.stringify({ shipped: idOf(message) })));
    await channel.waitForConfirms();
    channel.ack(message);
  } else {
    channel.reject(message, false);
  }
}
