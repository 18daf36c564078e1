import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

await channel.assertQueue('invoices', { durable: true });
await channel.bindQueue('invoices', 'sales', '');

await channel.consume('invoices', (message) => {
  const order = JSON.parse(message.content.toString());
  console.log(`Invoiced ${order.id}`);
  channel.ack(message);
});
