import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

await channel.prefetch(10);
await channel.consume('screens', (message) => {
  const order = JSON.parse(message.content.toString());
  console.log(`${order.quantity} x ${order.product}`);
  channel.ack(message);
});
