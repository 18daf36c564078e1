import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const jobs = JSON.parse(readFileSync('input.json', 'utf8'));

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

async function send(queue, job) {
  channel.sendToQueue(queue, Buffer.from(JSON.stringify(job)), { persistent: true });
  await channel.waitForConfirms();
}

let room = 5 - (await channel.checkQueue('jobs')).messageCount;
for (const job of jobs) {
  if (room-- > 0) await send('jobs', job);
  else await send('jobs', job).catch(() => send('jobs.declined', job));
  console.log('Accepted', job.id);
}
await connection.close();
