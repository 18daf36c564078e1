import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const customers = JSON.parse(readFileSync('input.json', 'utf8'));

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

for (const customer of customers) {
  const body = Buffer.from(JSON.stringify(customer, ['id', 'name', 'newsletter']));
  channel.sendToQueue('signups', body, { persistent: true, contentType: 'application/json' });
}
await channel.waitForConfirms();
await connection.close();
