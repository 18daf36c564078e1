import { setTimeout as sleep } from 'node:timers/promises';
import amqp from 'amqplib';

async function text(channel, message) {
  const { id } = JSON.parse(message.content.toString());
  await sleep(200); // Looks up the phone number.
  channel.sendToQueue('texts', Buffer.from(JSON.stringify({ texted: id })), { persistent: true });
  await Promise.race([channel.waitForConfirms(), sleep(2000)]);
  channel.ack(message);
}

async function setup(connection) {
  const channel = await connection.createConfirmChannel();
  await channel.prefetch(2);
  await channel.consume('parcels', (message) => {
    // Closing gives back whatever is unacknowledged, and makes recovery start again.
    text(channel, message).catch(() => connection.close().catch(() => {}));
  });
}

const url = process.env.AMQP_URL ?? 'amqp://localhost';
const connection = await amqp.connect(url, { recovery: { setup } });
connection.on('error', (error) => console.log(`Lost the connection: ${error.message}`));
connection.on('connect', () => console.log('Connected again'));
