import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

// The auditors read this one.
await channel.assertExchange('quotes.expired', 'fanout', { durable: true });
await channel.assertQueue('quotes.stale', { durable: true, maxLength: 100 });
await channel.bindQueue('quotes.stale', 'quotes.expired', '');

// The feed publishes here, and the trader consumes.
await channel.assertQueue('quotes', {
  durable: true,
  arguments: {
    'x-message-ttl': 60_000,
    'x-dead-letter-exchange': 'quotes.expired',
  },
});
console.log('The queues are ready');

await connection.close();
