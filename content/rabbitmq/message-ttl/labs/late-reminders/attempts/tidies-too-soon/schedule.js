import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const reminders = JSON.parse(readFileSync('input.json', 'utf8'));

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

const toDue = { 'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': 'reminders.due' };

for (const delayMs of [2000, 5000, 8000]) {
  const timers = { 'x-message-ttl': delayMs, 'x-expires': delayMs + 2000 };
  await channel.assertQueue(`reminders.wait.${delayMs}`, { durable: true, arguments: { ...toDue, ...timers } });
}

for (const reminder of reminders) {
  const body = Buffer.from(JSON.stringify(reminder));
  const queue = `reminders.wait.${reminder.delayMs}`;
  channel.sendToQueue(queue, body, { persistent: true });
  await channel.waitForConfirms();
}
await connection.close();
