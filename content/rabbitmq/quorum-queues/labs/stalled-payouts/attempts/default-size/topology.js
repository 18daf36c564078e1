import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

await channel.assertQueue('payouts', {
  durable: true,
  arguments: {
    'x-queue-type': 'quorum',
    'x-queue-leader-locator': 'client-local',
    'x-delivery-limit': 10,
  },
});

await connection.close();
