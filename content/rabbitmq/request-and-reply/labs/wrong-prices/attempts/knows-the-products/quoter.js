import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const baskets = JSON.parse(readFileSync('input.json', 'utf8'));

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();
const { queue: replyTo } = await channel.assertQueue('', { exclusive: true });
const encode = (value) => Buffer.from(JSON.stringify(value));
let resolveLatest;

function onReply(reply) {
  resolveLatest(JSON.parse(reply.content.toString()).cents);
}
await channel.consume(replyTo, onReply, { noAck: true });

function askPrice(basket) {
  if (['truffles', 'marrows'].includes(basket.product)) return null;
  return new Promise((resolve) => {
    resolveLatest = resolve;
    channel.sendToQueue('pricing.requests', encode(basket), { replyTo });
  });
}

async function quote(basket) {
  const cents = await askPrice(basket);
  channel.sendToQueue('quotes', encode({ id: basket.id, cents }), { persistent: true });
}

for (const basket of baskets) await quote(basket);
await channel.waitForConfirms();
await connection.close();
