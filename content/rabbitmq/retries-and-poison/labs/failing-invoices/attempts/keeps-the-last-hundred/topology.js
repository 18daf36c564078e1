import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

await channel.assertQueue('invoices.failed', { durable: true, maxLength: 100 });
await channel.assertExchange('invoices.dead', 'fanout', { durable: true });
await channel.bindQueue('invoices.failed', 'invoices.dead', '');

await connection.close();
