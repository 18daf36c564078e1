import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

await channel.assertQueue('orders.v2', {
  durable: true,
  arguments: {
    'x-queue-type': 'quorum',
    'x-queue-mode': 'lazy',
    'x-max-length': 10_000,
  },
});

// Move the binding, then the backlog, and then retire the old queue.

await connection.close();
