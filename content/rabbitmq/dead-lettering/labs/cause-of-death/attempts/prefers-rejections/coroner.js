import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();
await channel.prefetch(10);

await channel.consume('dead', async (message) => {
  const { id } = JSON.parse(message.content.toString());
  const { headers } = message.properties;
  const deaths = headers['x-death'];
  const { queue, reason } = deaths.find((death) => death.reason === 'rejected') ?? deaths[0];
  const report = { id, queue, reason };
  channel.sendToQueue('reports', Buffer.from(JSON.stringify(report)), { persistent: true });
  await channel.waitForConfirms();
  channel.ack(message);
});
