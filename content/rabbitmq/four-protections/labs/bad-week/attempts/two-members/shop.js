import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const { invoices, receipts, payments, prices } = JSON.parse(readFileSync('input.json', 'utf8'));

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

function send(queue, entries, options) {
  for (const entry of entries) channel.sendToQueue(queue, Buffer.from(JSON.stringify(entry)), options);
}

send('invoices', invoices, { persistent: true });
send('receipts', receipts, { persistent: true });
send('payments', payments, { persistent: true });
send('prices', prices, { persistent: false });

await channel.waitForConfirms();
await connection.close();
