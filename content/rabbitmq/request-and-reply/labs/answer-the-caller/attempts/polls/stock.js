import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import amqp from 'amqplib';

const stock = JSON.parse(readFileSync('input.json', 'utf8'));

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

function handle(message) {
  const { product } = JSON.parse(message.content.toString());
  const body = Buffer.from(JSON.stringify({ product, inStock: stock[product] }));
  const { replyTo, correlationId } = message.properties;
  if (replyTo) channel.sendToQueue(replyTo, body, { correlationId });
  channel.ack(message);
}

for (;;) {
  const message = await channel.get('stock.requests');
  if (message) await handle(message);
  else await sleep(100);
}
