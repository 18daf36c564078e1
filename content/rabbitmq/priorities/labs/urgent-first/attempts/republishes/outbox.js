import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const mails = JSON.parse(readFileSync('input.json', 'utf8'));

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();
await channel.assertQueue('mail', { durable: true, arguments: { 'x-max-priority': 2 } });

const PRIORITIES = { 'password-reset': 2, receipt: 1, newsletter: 0 };

for (let old = await channel.get('mail', { noAck: true }); old; old = await channel.get('mail', { noAck: true })) {
  mails.push(JSON.parse(old.content.toString()));
}
mails.sort((a, b) => PRIORITIES[b.kind] - PRIORITIES[a.kind] || a.id.localeCompare(b.id));
for (const mail of mails) {
  channel.sendToQueue('mail', Buffer.from(JSON.stringify(mail)), { persistent: true });
}
await channel.waitForConfirms();
await connection.close();
