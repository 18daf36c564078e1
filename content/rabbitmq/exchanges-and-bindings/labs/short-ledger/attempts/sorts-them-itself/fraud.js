import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

await channel.assertQueue('fraud-checks', { durable: true });
await channel.bindQueue('fraud-checks', 'money', '#');

await channel.consume('fraud-checks', (message) => {
  if (!message.fields.routingKey.startsWith('payment')) return channel.reject(message, false);
  const payment = JSON.parse(message.content.toString());
  console.log(`Checked ${payment.id}`);
  channel.ack(message);
});
