import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

await channel.prefetch(1);
function isGood(message) {
  if (message.properties.contentType !== 'application/json') return false;
  try {
    const { id, quantity } = JSON.parse(message.content.toString());
    if (!id || !quantity) return false;
    return typeof id === 'string' && Number.isInteger(quantity);
  } catch {
    return false;
  }
}
await channel.consume('imports', async (message) => {
  const { contentType } = message.properties;
  channel.sendToQueue(isGood(message) ? 'orders' : 'imports.parked', message.content, {
    persistent: true,
    contentType,
  });
  await channel.waitForConfirms();
  channel.ack(message);
});
