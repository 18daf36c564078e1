import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const reminders = JSON.parse(readFileSync('input.json', 'utf8'));

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

const toDue = { 'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': 'reminders.due' };
await channel.assertQueue('reminders.wait', { durable: true, arguments: { ...toDue, 'x-message-ttl': 2000 } });

for (const reminder of reminders) {
  const body = Buffer.from(JSON.stringify(reminder));
  channel.sendToQueue('reminders.wait', body, { persistent: true, expiration: String(reminder.delayMs) });
}
await channel.waitForConfirms();
await connection.close();
