import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

await channel.assertExchange('dead', 'direct', { durable: true });
await channel.assertQueue('orders.dead', { durable: true });
await channel.assertQueue('refunds.dead', { durable: true });
await channel.bindQueue('orders.dead', 'dead', 'orders');
await channel.bindQueue('refunds.dead', 'dead', 'refunds');

await channel.deleteQueue('orders');
await channel.assertQueue('orders', {
  arguments: { 'x-dead-letter-exchange': 'dead', 'x-dead-letter-routing-key': 'orders' },
});
await connection.close();
