import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const mails = JSON.parse(readFileSync('input.json', 'utf8'));

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

for (const { id, subject, fields } of mails) {
  channel.sendToQueue('tickets', Buffer.from(JSON.stringify({ id, subject })), {
    persistent: true,
    contentType: 'application/json',
    headers: fields.Language && fields['Trace-Id'] ? { Language: fields.Language, 'Trace-Id': fields['Trace-Id'] } : {},
  });
}
await channel.waitForConfirms();
await connection.close();
