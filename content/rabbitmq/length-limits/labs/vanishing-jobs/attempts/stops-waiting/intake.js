import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const jobs = JSON.parse(readFileSync('input.json', 'utf8'));

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

async function send(queue, job) {
  channel.sendToQueue(queue, Buffer.from(JSON.stringify(job)), { persistent: true });
  await Promise.race([channel.waitForConfirms(), new Promise((resolve) => setTimeout(resolve, 5000))]);
}

for (const job of jobs) {
  try {
    await send('jobs', job);
    console.log('Accepted', job.id);
  } catch {
    await send('jobs.declined', job);
  }
}
await connection.close();
