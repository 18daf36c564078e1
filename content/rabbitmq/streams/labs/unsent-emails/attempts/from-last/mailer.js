import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

async function mail(message) {
  channel.sendToQueue('emails', message.content, { persistent: true });
  await channel.waitForConfirms();
  channel.ack(message);
}

await channel.prefetch(1);
await channel.consume('orders.log', mail, { arguments: { 'x-stream-offset': 'last' } });
