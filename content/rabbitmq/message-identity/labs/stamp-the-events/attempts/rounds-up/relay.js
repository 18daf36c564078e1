import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const events = JSON.parse(readFileSync('input.json', 'utf8'));

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

for (const event of events) {
  channel.sendToQueue('events', Buffer.from(JSON.stringify(event)), {
    persistent: true,
    contentType: 'application/json',
    messageId: String(event.row),
    timestamp: Math.round(event.occurredAt / 1000),
  });
}
await channel.waitForConfirms();
await connection.close();
