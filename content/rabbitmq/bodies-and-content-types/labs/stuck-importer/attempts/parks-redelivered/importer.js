import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();
await channel.prefetch(1);

async function send(queue, body, contentType) {
  channel.sendToQueue(queue, body, { persistent: true, contentType });
  await channel.waitForConfirms();
}

function isGood({ content, properties }) {
  if (properties.contentType !== 'application/json') return false;
  try {
    const order = JSON.parse(content.toString());
    return typeof order?.id === 'string' && Number.isInteger(order.quantity);
  } catch {
    return false;
  }
}

await channel.consume('imports', async (message) => {
  const queue = !message.fields.redelivered && isGood(message) ? 'orders' : 'imports.parked';
  await send(queue, message.content, message.properties.contentType);
  channel.ack(message);
});
