import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const refunds = JSON.parse(readFileSync('input.json', 'utf8'));

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

const returned = new Map();
channel.on('return', (message) => returned.set(message.fields.routingKey, message.content));

for (const refund of refunds) {
  const body = Buffer.from(JSON.stringify(refund));
  channel.publish('refunds', refund.country, body, { persistent: true, mandatory: true });
}
await channel.waitForConfirms();

// A return comes before its confirm, so the list is complete by now.
for (const body of returned.values()) channel.sendToQueue('refunds.manual', body, { persistent: true });
await channel.waitForConfirms();
console.log(`${returned.size} of ${refunds.length} refunds need to be paid by hand`);

await connection.close();
