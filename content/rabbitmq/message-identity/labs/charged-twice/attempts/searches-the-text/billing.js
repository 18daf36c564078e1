import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const ledger = readFileSync('input.json', 'utf8');

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();
await channel.prefetch(1);
const charged = new Set();

async function charge(message) {
  const { customer, cents } = JSON.parse(message.content.toString());
  const body = JSON.stringify({ payment: message.properties.messageId, customer, cents });
  channel.sendToQueue('charges', Buffer.from(body), { persistent: true });
  await channel.waitForConfirms();
}

await channel.consume('payments', async (message) => {
  const id = message.properties.messageId;
  if (!charged.has(id) && !ledger.includes(id)) {
    await charge(message);
    charged.add(id);
  }
  channel.ack(message);
});
