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

let isDown = false;
for (const order of orders.toSorted((a, b) => a.depot.localeCompare(b.depot))) {
  isDown ||= !(await send(`depot.${order.depot}`, order));
  if (isDown) await send('orders.held', order);
}
await connection.close();
