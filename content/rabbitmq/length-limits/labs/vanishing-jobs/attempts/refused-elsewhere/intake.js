import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const jobs = JSON.parse(readFileSync('input.json', 'utf8'));

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

async function send(queue, job) {
  channel.sendToQueue(queue, Buffer.from(JSON.stringify(job)), { persistent: true });
  await channel.waitForConfirms();
}

await channel.assertQueue('full', { arguments: { 'x-max-length': 0, 'x-overflow': 'reject-publish' } });
for (const job of jobs) {
  const { messageCount } = await channel.checkQueue('jobs');
  await send(messageCount < 5 ? 'jobs' : 'full', job).catch(() => send('jobs.declined', job));
}
await connection.close();
