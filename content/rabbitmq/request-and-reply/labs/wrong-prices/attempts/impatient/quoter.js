import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const encode = (value) => Buffer.from(JSON.stringify(value));

const baskets = JSON.parse(readFileSync('input.json', 'utf8'));

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

const { queue: replyTo } = await channel.assertQueue('', { exclusive: true });
const calls = new Map();
await channel.consume(
  replyTo,
  (reply) => calls.get(reply.properties.correlationId)?.(JSON.parse(reply.content.toString()).cents),
  { noAck: true },
);
await Promise.all(
  baskets.map(async (basket) => {
    const cents = await new Promise((resolve) => {
      calls.set(basket.id, resolve);
      setTimeout(resolve, 1500, null);
      channel.sendToQueue('pricing.requests', encode(basket), { replyTo, correlationId: basket.id });
    });
    channel.sendToQueue('quotes', encode({ id: basket.id, cents }), { persistent: true });
  }),
);
await channel.waitForConfirms();
await connection.close();
