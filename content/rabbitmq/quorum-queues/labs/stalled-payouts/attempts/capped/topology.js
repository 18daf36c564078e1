import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

await channel.assertQueue('payouts', {
  durable: true,
  arguments: {
    'x-queue-type': 'quorum',
    'x-queue-leader-locator': 'client-local',
    'x-quorum-initial-group-size': 3,
    'x-max-length': 1000,
    'x-delivery-limit': 10,
  },
});

await connection.close();
