import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

await channel.assertExchange('quotes.expired', 'fanout', { durable: true });
await channel.assertQueue('quotes.stale', { messageTtl: 60_000 });
await channel.bindQueue('quotes.stale', 'quotes.expired', '');
await channel.assertQueue('quotes', {
  durable: true,
  arguments: {
    'x-message-ttl': 60_000,
    'x-dead-letter-exchange': 'quotes.expired',
  },
});

await connection.close();
