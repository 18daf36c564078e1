import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

function invoice(message) {
  if (message === null) return; // its queue was deleted
  const order = JSON.parse(message.content.toString());
  channel.sendToQueue('sent', Buffer.from(`invoice for ${order.id}`));
  channel.ack(message);
}

await channel.prefetch(5);
await channel.consume('invoices.v2', invoice);
