import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

await channel.checkExchange('sales');

await channel.assertQueue('invoices.v2', { durable: true, arguments: { 'x-single-active-consumer': true } });
await channel.bindQueue('invoices.v2', 'sales', '');
await channel.unbindQueue('invoices', 'sales', '');

await connection.close();
