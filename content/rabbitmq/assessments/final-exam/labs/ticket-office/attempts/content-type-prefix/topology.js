import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

await channel.assertQueue('bookings.failed', { durable: true, arguments: { 'x-queue-type': 'quorum' } });
await channel.assertQueue('bookings', {
  durable: true,
  arguments: {
    'x-queue-type': 'quorum',
    'x-message-ttl': 4000,
    'x-dead-letter-exchange': '',
    'x-dead-letter-routing-key': 'bookings.failed',
  },
});

await connection.close();
