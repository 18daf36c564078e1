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

await channel.consume('orders', pack);

async function shutDown() {
  await channel.close();
  await connection.close();
  process.exit(0);
}

await channel.consume('stop', (message) => {
  channel.ack(message);
  return shutDown();
});
