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

await channel.bindQueue('orders.v2', 'sales', 'placed');
await channel.unbindQueue('orders', 'sales', 'placed');

await channel.prefetch(1);
await new Promise((resolve) => {
  let timer = setTimeout(resolve, 1000);
  channel.consume('orders', (message) => {
    if (!message) return;
    clearTimeout(timer);
    timer = setTimeout(resolve, 1000);
    channel.sendToQueue('orders.v2', message.content, message.properties, () => channel.ack(message));
  });
});

await channel.deleteQueue('orders');

await connection.close();
