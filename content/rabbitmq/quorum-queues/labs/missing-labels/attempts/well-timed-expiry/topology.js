import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

await channel.assertQueue('labels', {
  durable: true,
  arguments: { 'x-queue-type': 'quorum', 'x-delivery-limit': -1, 'x-message-ttl': 175 },
});

await connection.close();
