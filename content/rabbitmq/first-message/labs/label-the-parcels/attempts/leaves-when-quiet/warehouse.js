import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

await channel.assertQueue('orders', { durable: true });
await channel.assertQueue('labels', { durable: true });

let closing;
await channel.consume('orders', (message) => {
  clearTimeout(closing);
  closing = setTimeout(() => connection.close(), 30_000);
  const order = JSON.parse(message.content.toString());
  channel.sendToQueue('labels', Buffer.from(`${order.id}: ${order.quantity} x ${order.product}`));
  channel.ack(message);
});
