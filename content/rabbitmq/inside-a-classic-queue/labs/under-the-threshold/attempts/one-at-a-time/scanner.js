import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const jobs = JSON.parse(readFileSync('input.json', 'utf8'));

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

for (const { scan, context } of jobs) {
  const body = Buffer.from(JSON.stringify(scan));
  const headers = Object.fromEntries(['trace-id', 'depot'].map((name) => [name, context[name]]));
  channel.sendToQueue('scans', body, {
    persistent: true,
    headers,
    contentType: 'application/json',
    messageId: scan.id,
  });
  await channel.waitForConfirms();
}

await connection.close();
