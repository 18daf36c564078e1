import { setTimeout as sleep } from 'node:timers/promises';
import amqp from 'amqplib';

const url = process.env.AMQP_URL ?? 'amqp://localhost';
const connection = await amqp.connect(url);
const channel = await connection.createChannel();
await channel.prefetch(2);

const publishing = await amqp.connect(url);
const notes = await publishing.createChannel();

const unsent = [];
let isBlocked = false;
function flush() {
  if (!isBlocked) for (const note of unsent.splice(0)) notes.sendToQueue('progress', note);
}
publishing.on('blocked', () => {
  isBlocked = true;
});
publishing.on('unblocked', () => {
  isBlocked = false;
  flush();
});

await channel.consume('reports', async (message) => {
  const { id } = JSON.parse(message.content.toString());
  await sleep(100); // Writes the report to the archive.
  unsent.push(Buffer.from(JSON.stringify({ archived: id })));
  flush();
  channel.ack(message);
});
