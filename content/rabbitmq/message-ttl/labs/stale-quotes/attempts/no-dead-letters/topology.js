import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

await channel.assertQueue('quotes.stale', { durable: true });
await channel.assertQueue('quotes', {
  durable: true,
  arguments: {
    'x-message-ttl': 60_000,
  },
});

await connection.close();
