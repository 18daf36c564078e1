import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

await channel.assertExchange('shop.events', 'topic', { durable: true });

await channel.assertQueue('shipping', { durable: true });
await channel.bindQueue('shipping', 'shop.events', 'order.paid.*');

// Declare and bind `eu-tax`, `support` and `archive`.

await connection.close();
