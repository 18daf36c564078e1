import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URLS.split(',')[1]);
const channel = await connection.createChannel();

await channel.assertQueue('bookings.failed', { durable: true });
await channel.assertQueue('bookings', {
  durable: true,
  arguments: {
    'x-message-ttl': 4000,
    'x-dead-letter-exchange': '',
    'x-dead-letter-routing-key': 'bookings.failed',
  },
});

await connection.close();
