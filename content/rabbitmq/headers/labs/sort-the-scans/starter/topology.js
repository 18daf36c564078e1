import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

await channel.assertExchange('scans', 'headers', { durable: true });
for (const queue of ['ocr', 'review', 'archive']) await channel.assertQueue(queue, { durable: true });

// Bind the queues here.

await connection.close();
