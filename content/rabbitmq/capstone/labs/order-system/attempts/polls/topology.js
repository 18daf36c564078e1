import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

await channel.assertQueue('orders.parked', { durable: true, arguments: { 'x-queue-type': 'quorum' } });
await channel.assertQueue('orders', {
  durable: true,
  arguments: {
    'x-queue-type': 'quorum',
    'x-max-length': 10,
    'x-overflow': 'reject-publish',
    'x-delivery-limit': 3,
    'x-dead-letter-exchange': '',
    'x-dead-letter-routing-key': 'orders.parked',
  },
});
await channel.assertQueue('shipments', { durable: true, arguments: { 'x-queue-type': 'stream' } });

await connection.close();
