import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

await channel.assertQueue('invoices', { durable: true });
await channel.assertQueue('receipts', { durable: true });
await channel.assertQueue('payments', {
  durable: true,
  arguments: { 'x-queue-type': 'quorum', 'x-quorum-initial-group-size': 2 },
});
await channel.assertQueue('prices', { durable: true });

await connection.close();
