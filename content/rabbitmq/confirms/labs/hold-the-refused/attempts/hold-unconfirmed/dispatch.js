import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const orders = JSON.parse(readFileSync('input.json', 'utf8'));

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

/** Gives true for an ack, and false for a nack. */
function send(queue, order) {
  const body = Buffer.from(JSON.stringify(order));
  return new Promise((resolve) => {
    channel.sendToQueue(queue, body, { persistent: true }, (error) => resolve(!error));
  });
}

const refused = [];

async function dispatch(order) {
  if (await send(`depot.${order.depot}`, order)) return;
  refused.push(order);
}

await Promise.all(orders.map(dispatch));
const plain = await connection.createChannel();
for (const order of refused) plain.sendToQueue('orders.held', Buffer.from(JSON.stringify(order)), { persistent: true });
await plain.close();
await connection.close();
