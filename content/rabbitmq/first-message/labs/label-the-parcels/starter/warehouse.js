import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

await channel.assertQueue('orders', { durable: true });
await channel.assertQueue('labels', { durable: true });

// Consume from `orders`. For each message:
// 1. Read the order out of the body.
// 2. Publish its label to `labels`.
// 3. Acknowledge the message.
