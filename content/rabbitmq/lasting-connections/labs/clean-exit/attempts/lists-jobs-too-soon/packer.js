import { setTimeout as sleep } from 'node:timers/promises';
import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();
await channel.prefetch(2);

function send(queue, item) {
  channel.sendToQueue(queue, Buffer.from(JSON.stringify(item)), { persistent: true });
}

async function pack(message) {
  const order = JSON.parse(message.content.toString());
  send('charges', { charged: order.id });
  await sleep(order.packingMs);
  send('parcels', { packed: order.id });
  await channel.waitForConfirms();
  channel.ack(message);
}

const running = new Set();
const { consumerTag } = await channel.consume('orders', (message) => {
  const job = pack(message).finally(() => running.delete(job));
  running.add(job);
});

async function shutDown() {
  await Promise.all([channel.cancel(consumerTag), ...running]);
  await channel.close(); // Sends the last acks before the connection closes.
  await connection.close();
}

await channel.consume('stop', (message) => {
  channel.ack(message);
  return shutDown();
});
