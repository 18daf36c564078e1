import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

// Work: each order is packed once.
await channel.assertQueue('shipments', {
  durable: true,
  arguments: { 'x-queue-type': 'quorum' },
});
await channel.bindQueue('shipments', 'sales', '');

// History: every audit reads all of it.
await channel.assertQueue('ledger', {
  durable: true,
  arguments: { 'x-queue-type': 'stream' },
});
await channel.bindQueue('ledger', 'sales', '');

await connection.close();
