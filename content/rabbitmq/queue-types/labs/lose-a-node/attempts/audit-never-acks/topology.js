import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

for (const [name, type] of [
  ['shipments', 'quorum'],
  ['ledger', 'stream'],
]) {
  await channel.assertQueue(name, { durable: true, arguments: { 'x-queue-type': type } });
  await channel.bindQueue(name, 'sales', '');
}
await connection.close();
