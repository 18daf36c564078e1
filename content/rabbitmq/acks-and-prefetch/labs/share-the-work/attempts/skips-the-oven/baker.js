import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

await channel.prefetch(1);
await channel.consume('cakes', async (message) => {
  const cake = JSON.parse(message.content.toString());
  channel.sendToQueue('baked', Buffer.from(cake.id));
  channel.ack(message);
});
