import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const ch = await connection.createChannel();
await ch.assertQueue('orders.parked', { arguments: { 'x-queue-type': 'quorum', 'x-message-ttl': 600000 } });
await ch.assertQueue('shipments', { arguments: { 'x-queue-type': 'stream', 'x-max-age': '7D' } });
await ch.assertQueue('orders', {
  arguments: {
    'x-queue-type': 'quorum',
    'x-max-length': 10,
    'x-message-ttl': 3600000,
    'x-expires': 3600000,
    'x-overflow': 'reject-publish',
    'x-delivery-limit': 3,
    'x-dead-letter-exchange': '',
    'x-dead-letter-routing-key': 'orders.parked',
    'x-dead-letter-strategy': 'at-least-once',
  },
});
await connection.close();
