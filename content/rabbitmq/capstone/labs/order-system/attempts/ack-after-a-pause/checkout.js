import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const encode = (value) => Buffer.from(JSON.stringify(value));

const orders = JSON.parse(readFileSync('input.json', 'utf8'));

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

const send = (queue, body) =>
  new Promise((resolve, reject) => {
    channel.sendToQueue(queue, body, { persistent: true }, (error) => (error ? reject(error) : resolve()));
  });

for (const order of orders) await send('orders', encode(order)).catch(() => send('turned-away', encode(order)));
await connection.close();
