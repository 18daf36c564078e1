import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import amqp from 'amqplib';

const jobs = JSON.parse(readFileSync('input.json', 'utf8'));

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

async function send(queue, job) {
  channel.sendToQueue(queue, Buffer.from(JSON.stringify(job)), { persistent: true });
  await channel.waitForConfirms();
}

for (const job of jobs) {
  try {
    const isLate = await Promise.race([send('jobs', job), sleep(1000, true)]);
    if (isLate) throw new Error('No answer');
    console.log('Accepted', job.id);
  } catch {
    await send('jobs.declined', job);
  }
}
await connection.close();
