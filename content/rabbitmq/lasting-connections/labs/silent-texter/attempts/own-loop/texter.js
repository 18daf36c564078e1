import { setTimeout as sleep } from 'node:timers/promises';
import amqp from 'amqplib';

async function text(channel, message) {
  const { id } = JSON.parse(message.content.toString());
  await sleep(200); // Looks up the phone number.
  channel.sendToQueue('texts', Buffer.from(JSON.stringify({ texted: id })), { persistent: true });
  await channel.waitForConfirms();
  channel.ack(message);
}

async function setup(connection) {
  const channel = await connection.createConfirmChannel();
  await channel.prefetch(2);
  await channel.consume('parcels', (message) => {
    text(channel, message).catch(() => {});
  });
}

const url = process.env.AMQP_URL ?? 'amqp://localhost';
for (;;) {
  try {
    const connection = await amqp.connect(url);
    connection.on('error', () => {});
    const closed = new Promise((resolve) => connection.on('close', resolve));
    await setup(connection);
    await closed;
  } catch {}
  await sleep(3000);
}
