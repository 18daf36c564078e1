import { setTimeout as sleep } from 'node:timers/promises';
import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();
await channel.assertQueue('entries', {
  durable: true,
  arguments: { 'x-queue-type': 'quorum', 'x-single-active-consumer': true },
});
await channel.prefetch(1);

async function post(message) {
  const entry = JSON.parse(message.content.toString());
  await sleep(entry.checkMs);
  channel.sendToQueue('postings', Buffer.from(JSON.stringify({ posted: entry.id })), { persistent: true });
  await Promise.race([channel.waitForConfirms(), sleep(400)]);
  channel.ack(message);
}

await channel.consume('entries', post);
