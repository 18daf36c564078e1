import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

await channel.checkExchange('sales');

await channel.assertQueue('invoices', { durable: true, arguments: { 'x-single-active-consumer': true } });

await connection.close();
