import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

await channel.assertQueue('fraud-checks', { durable: true });
for (const pattern of ['payment.*', 'payment.*.*', 'payment.*.*.*']) {
  await channel.bindQueue('fraud-checks', 'money', pattern);
}

await channel.consume('fraud-checks', (message) => {
  const payment = JSON.parse(message.content.toString());
  console.log(`Checked ${payment.id}`);
  channel.ack(message);
});
