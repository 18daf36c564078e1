import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const refunds = JSON.parse(readFileSync('input.json', 'utf8'));

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

channel.on('return', (m) => channel.sendToQueue('refunds.manual', m.content, { persistent: true }));
for (const refund of refunds) {
  const body = Buffer.from(JSON.stringify(refund));
  channel.publish('refunds', refund.country, body, { persistent: true, mandatory: true });
}
await channel.waitForConfirms();
console.log(`The broker confirmed all ${refunds.length} refunds`);

await connection.close();
