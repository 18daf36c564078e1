import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

function idOf(message) {
  try {
    return JSON.parse(message.content.toString()).id;
  } catch {
    return undefined;
  }
}

await channel.prefetch(5);
await channel.consume('orders', (message) => {
  const id = idOf(message);
  if (typeof id !== 'string') {
    channel.ack(message);
    channel.sendToQueue('orders.parked', message.content, { persistent: true });
    return;
  }
  const shipment = Buffer.from(JSON.stringify({ shipped: id }));
  channel.sendToQueue('shipments', shipment, { persistent: true }, (error) => {
    if (error) channel.reject(message, true);
    else channel.ack(message);
  });
});
