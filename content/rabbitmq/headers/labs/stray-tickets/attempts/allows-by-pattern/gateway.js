import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const mails = JSON.parse(readFileSync('input.json', 'utf8'));

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

for (const { id, subject, fields } of mails) {
  channel.sendToQueue('tickets', Buffer.from(JSON.stringify({ id, subject })), {
    persistent: true,
    contentType: 'application/json',
    headers: Object.fromEntries(Object.entries(fields).filter(([name]) => /Language|Trace-Id/.test(name))),
  });
}
await channel.waitForConfirms();
await connection.close();
