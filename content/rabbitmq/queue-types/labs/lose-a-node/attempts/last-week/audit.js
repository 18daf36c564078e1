import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

function record(message) {
  const order = JSON.parse(message.content.toString());
  console.log(`${order.id}: ${order.quantity} x ${order.product}`);
  channel.ack(message);
}

await channel.prefetch(100);
await channel.consume('ledger', record, { arguments: { 'x-stream-offset': '7D' } });
