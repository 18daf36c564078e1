import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const baskets = JSON.parse(readFileSync('input.json', 'utf8'));

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();
const { queue: replyTo } = await channel.assertQueue('', { exclusive: true });
const encode = (value) => Buffer.from(JSON.stringify(value));
const waiting = new Map();

function onReply(reply) {
  const resolve = waiting.get(reply.properties.correlationId);
  resolve?.(JSON.parse(reply.content.toString()).cents);
}
await channel.consume(replyTo, onReply, { noAck: true });

function askPrice(basket) {
  const correlationId = randomUUID();
  return new Promise((resolve) => {
    waiting.set(correlationId, resolve);
    setTimeout(() => resolve(null), 2500);
    channel.sendToQueue('pricing.requests', encode(basket), { replyTo, correlationId });
  }).finally(() => waiting.delete(correlationId));
}

async function quote(basket) {
  const cents = await askPrice(basket);
  channel.sendToQueue('quotes', encode({ id: basket.id, cents }), { persistent: true });
}

await Promise.all(baskets.map(quote));
await channel.waitForConfirms();
await connection.close();
