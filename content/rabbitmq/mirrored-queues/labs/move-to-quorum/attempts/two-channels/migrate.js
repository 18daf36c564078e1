import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

await channel.assertQueue('orders.v2', {
  durable: true,
  arguments: {
    'x-queue-type': 'quorum',
    'x-max-length': 10_000,
  },
});

const other = await connection.createChannel();
await Promise.all([channel.bindQueue('orders.v2', 'sales', 'placed'), other.unbindQueue('orders', 'sales', 'placed')]);

for (let message = await channel.get('orders'); message; message = await channel.get('orders')) {
  channel.sendToQueue('orders.v2', message.content, message.properties);
  await channel.waitForConfirms();
  channel.ack(message);
}

await channel.deleteQueue('orders', { ifEmpty: true });

await connection.close();
