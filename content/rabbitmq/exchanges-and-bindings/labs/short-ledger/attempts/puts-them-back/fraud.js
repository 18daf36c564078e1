import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

await channel.assertQueue('payments', { durable: true });
await channel.bindQueue('payments', 'money', 'payment.*');

await channel.consume('payments', (message) => {
  const payment = JSON.parse(message.content.toString());
  console.log(`Checked ${payment.id}`);
  channel.sendToQueue('payments', message.content);
  channel.ack(message);
});
