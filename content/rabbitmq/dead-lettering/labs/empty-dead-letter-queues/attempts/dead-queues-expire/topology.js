import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

await channel.assertExchange('dead', 'direct', { durable: true });
await channel.assertQueue('orders.dead', { durable: true, expires: 86_400_000 });
await channel.assertQueue('refunds.dead', { durable: true, expires: 86_400_000 });
await channel.bindQueue('orders.dead', 'dead', 'orders');
await channel.bindQueue('refunds.dead', 'dead', 'refunds');

await connection.close();
