import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

await channel.assertQueue('readings', {
  durable: true,
  arguments: {
    'x-queue-type': 'stream',
    'x-max-length-bytes': 30_000,
    'x-max-age': '1h',
    'x-stream-max-segment-size-bytes': 10_000,
  },
});

await connection.close();
