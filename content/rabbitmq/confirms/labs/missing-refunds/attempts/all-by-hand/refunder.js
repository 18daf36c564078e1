import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const refunds = JSON.parse(readFileSync('input.json', 'utf8'));

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

for (const refund of refunds) {
  const body = Buffer.from(JSON.stringify(refund));
  channel.sendToQueue('refunds.manual', body, { persistent: true });
}
await channel.waitForConfirms();
console.log(`The broker confirmed all ${refunds.length} refunds`);

await connection.close();
