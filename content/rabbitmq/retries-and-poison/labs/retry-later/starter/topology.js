import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

await channel.assertQueue('hooks.sent', { durable: true });
await channel.assertQueue('hooks.parked', { durable: true });
await channel.assertQueue('hooks', { durable: true });

await connection.close();
