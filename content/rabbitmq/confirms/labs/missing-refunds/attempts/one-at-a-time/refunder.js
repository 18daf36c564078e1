import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const refunds = JSON.parse(readFileSync('input.json', 'utf8'));

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

let cameBack;
channel.on('return', () => {
  cameBack = true;
});

async function isRouted(exchange, key, body) {
  cameBack = false;
  channel.publish(exchange, key, body, { persistent: true, mandatory: true });
  await channel.waitForConfirms();
  return !cameBack;
}

for (const refund of refunds) {
  const body = Buffer.from(JSON.stringify(refund));
  if (!(await isRouted('refunds', refund.country, body))) await isRouted('', 'refunds.manual', body);
}
await connection.close();
