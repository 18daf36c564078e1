import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const reminders = JSON.parse(readFileSync('input.json', 'utf8'));

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

const toDue = { 'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': 'reminders.due' };

for (const reminder of reminders) {
  const body = Buffer.from(JSON.stringify(reminder));
  const queue = `reminders.wait.${reminder.delayMs}`;
  await channel.assertQueue(queue, { durable: true, arguments: { ...toDue, 'x-message-ttl': reminder.delayMs } });
  channel.sendToQueue(queue, body, { persistent: true });
}
await channel.waitForConfirms();
await connection.close();
