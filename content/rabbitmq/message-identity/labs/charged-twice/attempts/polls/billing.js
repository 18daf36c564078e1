import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import amqp from 'amqplib';

const ledger = JSON.parse(readFileSync('input.json', 'utf8'));

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();
const charged = new Set(ledger);

async function charge(message) {
  const { customer, cents } = JSON.parse(message.content.toString());
  const body = JSON.stringify({ payment: message.properties.messageId, customer, cents });
  channel.sendToQueue('charges', Buffer.from(body), { persistent: true });
  await channel.waitForConfirms();
}

async function handle(message) {
  const id = message.properties.messageId;
  if (!charged.has(id)) {
    await charge(message);
    charged.add(id);
  }
  channel.ack(message);
}

for (;;) {
  const message = await channel.get('payments');
  if (message) await handle(message);
  else await sleep(100);
}
