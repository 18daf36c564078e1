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

let { messageCount: left } = await channel.checkQueue('orders');
await new Promise((resolve) => {
  if (left === 0) resolve();
  channel.consume('orders', (message) => {
    if (!message) return;
    channel.sendToQueue('orders.v2', message.content, message.properties);
    if (--left === 0) resolve();
  });
});
await channel.waitForConfirms();
channel.ackAll();

await channel.deleteQueue('orders', { ifEmpty: true });

await connection.close();
