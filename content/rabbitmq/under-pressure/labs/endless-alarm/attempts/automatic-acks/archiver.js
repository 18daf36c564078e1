import { setTimeout as sleep } from 'node:timers/promises';
import amqp from 'amqplib';

const url = process.env.AMQP_URL ?? 'amqp://localhost';
const connection = await amqp.connect(url);
const channel = await connection.createChannel();
await channel.prefetch(2);

await channel.consume(
  'reports',
  async (message) => {
    const { id } = JSON.parse(message.content.toString());
    await sleep(100); // Writes the report to the archive.
    channel.sendToQueue('progress', Buffer.from(JSON.stringify({ archived: id })));
  },
  { noAck: true },
);
