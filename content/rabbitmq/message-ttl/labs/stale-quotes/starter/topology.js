import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

// The auditors read this one.
await channel.assertQueue('quotes.stale', { durable: true });

// The feed publishes here, and the trader consumes.
await channel.assertQueue('quotes', { durable: true });
console.log('The queues are ready');

await connection.close();
