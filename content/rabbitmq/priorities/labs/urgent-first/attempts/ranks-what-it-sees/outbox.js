import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const mails = JSON.parse(readFileSync('input.json', 'utf8'));

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();
await channel.assertQueue('mail', { durable: true, arguments: { 'x-max-priority': 2 } });

const kinds = ['newsletter', 'receipt', 'password-reset'].filter((kind) => mails.some((mail) => mail.kind === kind));

for (const mail of mails) {
  channel.sendToQueue('mail', Buffer.from(JSON.stringify(mail)), {
    persistent: true,
    priority: kinds.indexOf(mail.kind),
  });
}
await channel.waitForConfirms();
await connection.close();
