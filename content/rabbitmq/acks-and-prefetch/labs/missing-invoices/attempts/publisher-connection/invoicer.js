import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

const publisher = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const out = await publisher.createConfirmChannel();
await channel.prefetch(10);
await channel.consume('orders', (message) => {
  const { id } = JSON.parse(message.content.toString());
  setTimeout(() => {
    out.sendToQueue('invoices', Buffer.from(`invoice for ${id}`), { persistent: true }, (error) =>
      error ? channel.nack(message) : channel.ack(message),
    );
  }, 1500);
});
