import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

await channel.assertExchange('scans', 'x-consistent-hash', { durable: true, arguments: { 'hash-header': 'parcel' } });
for (const queue of ['scans.1', 'scans.2', 'scans.3']) {
  await channel.assertQueue(queue, {
    durable: true,
    arguments: { 'x-queue-type': 'quorum' },
  });
  await channel.bindQueue(queue, 'scans', '1');
}

await connection.close();
