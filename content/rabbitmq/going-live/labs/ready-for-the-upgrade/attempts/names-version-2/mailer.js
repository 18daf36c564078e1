import { setTimeout as sleep } from 'node:timers/promises';
import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();
await channel.assertQueue('mail-status', { durable: true, arguments: { 'x-expires': 60_000, 'x-queue-version': 2 } });
await channel.prefetch(1);

async function send(mail) {
  await sleep(500);
  if (!mail.to.includes('@')) throw new Error(`Cannot send to ${mail.to}`);
}

await channel.consume('mails', async (message) => {
  const mail = JSON.parse(message.content.toString());
  try {
    await send(mail);
    channel.sendToQueue('mail-status', Buffer.from(JSON.stringify({ sent: mail.id })));
    channel.ack(message);
  } catch (error) {
    console.log(error.message);
    channel.reject(message, true);
  }
});
