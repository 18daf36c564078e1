import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URLS.split(',')[2]);
const channel = await connection.createChannel();

await channel.assertQueue('payouts', {
  durable: true,
  arguments: {
    'x-queue-type': 'quorum',
    'x-queue-leader-locator': 'client-local',
    'x-quorum-initial-group-size': 1,
    'x-delivery-limit': 10,
  },
});

await connection.close();
