import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

await channel.assertQueue('fraud-checks', { durable: true, maxLength: 1000 });
await channel.bindQueue('fraud-checks', 'money', 'payment.#');

await channel.consume('fraud-checks', (message) => {
  const payment = JSON.parse(message.content.toString());
  console.log(`Checked ${payment.id}`);
  channel.ack(message);
});
