import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

await channel.assertExchange('quotes.expired', 'direct', { durable: true });
await channel.assertQueue('quotes.stale', { durable: true });
await channel.bindQueue('quotes.stale', 'quotes.expired', 'quotes.stale');
await channel.assertQueue('quotes', {
  durable: true,
  arguments: {
    'x-message-ttl': 60_000,
    'x-dead-letter-exchange': 'quotes.expired',
  },
});

await connection.close();
