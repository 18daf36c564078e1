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

await channel.prefetch(1);
await channel.consume('orders', async (message) => {
  const id = idOf(message);
  if (typeof id === 'string') channel.sendToQueue('shipments', Buffer.from(JSON.stringify({ shipped: id })));
  else channel.sendToQueue('orders.parked', message.content, message.properties);
  await channel.waitForConfirms();
  channel.ack(message);
});
