import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const jobs = JSON.parse(readFileSync('input.json', 'utf8'));

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

for (const { scan, context } of jobs) {
  const body = Buffer.from(JSON.stringify(scan));
  const headers = Object.fromEntries(Object.entries(context).filter(([, v]) => String(v).length < 100));
  channel.sendToQueue('scans', body, { persistent: true, headers });
}

await channel.waitForConfirms();
await connection.close();
