import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

await channel.consume('orders', (message) => {
  channel.ack(message);
  const order = JSON.parse(message.content.toString());
  channel.sendToQueue('shipments', Buffer.from(JSON.stringify({ shipped: order.id })));
});
