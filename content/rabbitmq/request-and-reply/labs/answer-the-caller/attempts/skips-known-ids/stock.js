import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const stock = JSON.parse(readFileSync('input.json', 'utf8'));

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();
await channel.prefetch(10);

const seen = new Set();
await channel.consume('stock.requests', (message) => {
  const { product } = JSON.parse(message.content.toString());
  const body = Buffer.from(JSON.stringify({ product, inStock: stock[product] }));
  const { replyTo, correlationId } = message.properties;
  if (replyTo && !seen.has(correlationId)) channel.sendToQueue(replyTo, body, { correlationId });
  seen.add(correlationId);
  channel.ack(message);
});
