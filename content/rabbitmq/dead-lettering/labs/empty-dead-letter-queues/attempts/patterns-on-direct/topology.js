import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

await channel.assertExchange('dead', 'direct', { durable: true });
await channel.assertQueue('orders.dead', { durable: true });
await channel.assertQueue('refunds.dead', { durable: true });
await channel.bindQueue('orders.dead', 'dead', 'order.*');
await channel.bindQueue('refunds.dead', 'dead', 'refund.*');

await connection.close();
