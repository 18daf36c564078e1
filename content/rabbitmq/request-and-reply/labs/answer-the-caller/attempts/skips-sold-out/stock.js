import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const encode = (value) => Buffer.from(JSON.stringify(value));

const stock = JSON.parse(readFileSync('input.json', 'utf8'));

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

await channel.prefetch(10);
await channel.consume('stock.requests', (message) => {
  const { product } = JSON.parse(message.content.toString());
  const { replyTo, correlationId } = message.properties;
  if (replyTo && stock[product])
    channel.sendToQueue(replyTo, encode({ product, inStock: stock[product] }), { correlationId });
  channel.ack(message);
});
