import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

// Declare `orders`, `orders.parked` and `shipments`, and whatever else your design needs.
await channel.assertQueue('orders', { durable: true });

await connection.close();
