import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

const second = await amqp.connect(process.env.AMQP_URLS.split(',')[1]);
await (await second.createChannel()).assertQueue('orders.parked', { durable: true });
await second.close();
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
