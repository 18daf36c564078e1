import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

await channel.assertQueue('hooks.sent', { durable: true });
await channel.assertQueue('hooks.parked', { durable: true });
await channel.assertQueue('hooks', {
  durable: true,
  arguments: { 'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': 'hooks.wait' },
});
await channel.assertQueue('hooks.wait', {
  durable: true,
  arguments: { 'x-message-ttl': 3500, 'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': 'hooks' },
});

await connection.close();
