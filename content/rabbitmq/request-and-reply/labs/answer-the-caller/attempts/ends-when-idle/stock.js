import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const stock = JSON.parse(readFileSync('input.json', 'utf8'));

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();
await channel.prefetch(10);
let timer;

await channel.consume('stock.requests', (message) => {
  const { product } = JSON.parse(message.content.toString());
  const body = Buffer.from(JSON.stringify({ product, inStock: stock[product] }));
  const { replyTo, correlationId } = message.properties;
  if (replyTo) channel.sendToQueue(replyTo, body, { correlationId });
  clearTimeout(timer);
  timer = setTimeout(() => connection.close(), 120_000);
  console.log(`The answer is ${body}`);
  channel.ack(message);
});
