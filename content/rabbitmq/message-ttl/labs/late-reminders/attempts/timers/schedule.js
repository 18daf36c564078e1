import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const reminders = JSON.parse(readFileSync('input.json', 'utf8'));

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

for (const reminder of reminders) {
  setTimeout(() => channel.sendToQueue('reminders.due', Buffer.from(JSON.stringify(reminder))), reminder.delayMs);
}
