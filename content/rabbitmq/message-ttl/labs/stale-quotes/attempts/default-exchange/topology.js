import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

await channel.assertQueue('quotes.stale', { durable: true });
await channel.assertQueue('quotes', {
  messageTtl: 60_000,
  deadLetterExchange: '',
  deadLetterRoutingKey: 'quotes.stale',
  arguments: { 'x-queue-type': 'quorum' },
});

await connection.close();
