import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

await channel.assertExchange('scans', 'fanout', { durable: true });
for (const queue of ['scans.1', 'scans.2', 'scans.3']) {
  await channel.assertQueue(queue, {
    durable: true,
    arguments: { 'x-queue-type': 'quorum' },
  });
  await channel.bindQueue(queue, 'scans', '');
}

await connection.close();
