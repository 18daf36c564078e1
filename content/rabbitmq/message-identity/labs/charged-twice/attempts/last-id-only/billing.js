import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const ledger = JSON.parse(readFileSync('input.json', 'utf8'));

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();
await channel.prefetch(1);
console.log(`The ledger has ${ledger.length} payments`);

let last;
async function charge(message) {
  const { customer, cents } = JSON.parse(message.content.toString());
  const body = JSON.stringify({ payment: message.properties.messageId, customer, cents });
  channel.sendToQueue('charges', Buffer.from(body), { persistent: true });
  await channel.waitForConfirms();
}

await channel.consume('payments', async (message) => {
  const k = message.properties.messageId;
  if (!ledger.includes(k) && k !== last) {
    await charge(message);
  }
  last = k;
  channel.ack(message);
});
