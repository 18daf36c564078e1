import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

await channel.assertQueue('receipts', { durable: true });
await channel.checkQueue('payments');

await channel.prefetch(5);
await channel.consume('payments', (message) => {
  const payment = JSON.parse(message.content.toString());
  if (!message.fields.redelivered) channel.sendToQueue('receipts', Buffer.from(`receipt for ${payment.id}`));
  channel.ack(message);
});
