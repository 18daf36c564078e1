import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const orders = JSON.parse(readFileSync('input.json', 'utf8'));

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

const send = (queue, order) =>
  new Promise((resolve, reject) => {
    channel.sendToQueue(queue, Buffer.from(JSON.stringify(order)), {}, (error) => (error ? reject(error) : resolve()));
  });

await Promise.all(orders.map((order) => send('orders', order).catch(() => send('turned-away', order))));
await connection.close();
