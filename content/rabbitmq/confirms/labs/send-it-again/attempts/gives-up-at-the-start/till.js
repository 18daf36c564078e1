import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import amqp from 'amqplib';

const unconfirmed = JSON.parse(readFileSync('input.json', 'utf8'));
const total = unconfirmed.length;

async function sendTheRest() {
  const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
  connection.on('error', () => {}); // The await below fails too, and that is where it is handled.
  const channel = await connection.createConfirmChannel();

  while (unconfirmed.length > 0) {
    const [order] = unconfirmed;
    const body = Buffer.from(JSON.stringify(order));
    channel.sendToQueue('orders', body, { persistent: true, messageId: order.id });
    await channel.waitForConfirms();
    unconfirmed.shift();
  }
  await connection.close();
}

while (unconfirmed.length > 0) {
  try {
    await sendTheRest();
  } catch (error) {
    if (unconfirmed.length === total) throw error;
    console.log(`${unconfirmed.length} to go: ${error.message}`);
    await sleep(500);
  }
}
