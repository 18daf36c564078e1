import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

await channel.assertExchange('dead', 'direct', { durable: true });
await channel.assertQueue('orders.dead', { durable: true });
await channel.assertQueue('refunds.dead', { durable: true });
for (const queue of ['orders', 'refunds']) {
  for (let message = await channel.get(queue); message; message = await channel.get(queue)) {
    await channel.bindQueue(`${queue}.dead`, 'dead', message.fields.routingKey);
  }
}

await connection.close();
