import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

await channel.assertQueue('orders', { durable: true });
await channel.assertQueue('labels', { durable: true });

await channel.consume('orders', (message) => {
  channel.ack(message);
  const order = JSON.parse(message.content.toString());
  channel.sendToQueue('labels', Buffer.from(`${order.id}: ${order.quantity} x ${order.product}`));
});
