import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

await channel.assertQueue('fraud-checks', { durable: true });
for (let more = 0; more < 6; more++) await channel.bindQueue('fraud-checks', 'money', `payment${'.*'.repeat(more)}`);

await channel.consume('fraud-checks', (message) => {
  const payment = JSON.parse(message.content.toString());
  console.log(`Checked ${payment.id}`);
  channel.ack(message);
});
