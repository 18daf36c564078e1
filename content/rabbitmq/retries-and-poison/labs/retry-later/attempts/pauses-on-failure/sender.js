import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const hostsDown = JSON.parse(readFileSync('input.json', 'utf8'));

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();
await channel.prefetch(10);

// Stands for the HTTP call, and says whether it worked.
const deliver = (hook) => !hostsDown.includes(hook.host);

async function moveTo(queue, message) {
  channel.sendToQueue(queue, message.content, { persistent: true });
  await channel.waitForConfirms();
  channel.ack(message);
}

await channel.consume('hooks', async (message) => {
  const hook = JSON.parse(message.content.toString());
  if (deliver(hook)) return moveTo('hooks.sent', message);
  const deaths = message.properties.headers?.['x-death'] ?? [];
  const earlier = deaths.find(({ queue, reason }) => queue === 'hooks' && reason === 'rejected')?.count ?? 0;
  if (earlier + 1 >= 3) return moveTo('hooks.parked', message);
  setTimeout(() => channel.reject(message, false), 500);
});
