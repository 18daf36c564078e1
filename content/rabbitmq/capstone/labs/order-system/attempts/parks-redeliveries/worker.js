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
  if (typeof id !== 'string' || message.fields.redelivered) {
    channel.reject(message, false);
    return;
  }
  const shipment = Buffer.from(JSON.stringify({ shipped: id }));
  channel.sendToQueue('shipments', shipment, { persistent: true }, (error) => {
    if (error) channel.reject(message, true);
    else channel.ack(message);
  });
});
