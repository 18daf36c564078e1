import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

const { queue } = await channel.assertQueue('', { expires: 60_500 });
await channel.bindQueue(queue, 'sales', '');

await channel.consume(queue, (message) => {
  const order = JSON.parse(message.content.toString());
  console.log(`${order.quantity} x ${order.product}`);
  channel.ack(message);
});
