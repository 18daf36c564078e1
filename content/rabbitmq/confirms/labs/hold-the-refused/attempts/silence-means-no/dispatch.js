import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const orders = JSON.parse(readFileSync('input.json', 'utf8'));

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

/** Gives true for an ack, and false for a nack. */
function send(queue, order) {
  const body = Buffer.from(JSON.stringify(order));
  return new Promise((resolve) => {
    if (queue !== 'orders.held') setTimeout(resolve, 3000, false);
    channel.sendToQueue(queue, body, { persistent: true }, (error) => resolve(!error));
  });
}

async function dispatch(order) {
  if (await send(`depot.${order.depot}`, order)) return;
  if (!(await send('orders.held', order))) throw new Error(`Nowhere to put ${order.id}`);
}

await Promise.all(orders.map(dispatch));
await connection.close();
