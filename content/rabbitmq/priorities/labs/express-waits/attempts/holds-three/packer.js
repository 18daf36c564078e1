import { setTimeout as sleep } from 'node:timers/promises';
import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();
await channel.prefetch(3);

async function pack(message) {
  await sleep(400);
  channel.sendToQueue('packed', message.content, { persistent: true });
  await channel.waitForConfirms();
  channel.ack(message);
}

// There is one bench, so each parcel waits for the one before it.
let bench = Promise.resolve();
await channel.consume('parcels', (message) => {
  bench = bench.then(() => pack(message));
});
