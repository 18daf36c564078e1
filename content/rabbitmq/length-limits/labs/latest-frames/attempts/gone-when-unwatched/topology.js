import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

await channel.assertQueue('frames', {
  durable: true,
  arguments: { 'x-max-length': 5, 'x-max-length-bytes': 4000, 'x-expires': 3_600_000 },
});

await connection.close();
