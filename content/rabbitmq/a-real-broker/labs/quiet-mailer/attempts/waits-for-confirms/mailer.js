import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

await channel.prefetch(1);
await channel.consume('signups', async (message) => {
  const signup = JSON.parse(message.content.toString());
  if (!signup.wantsMail) {
    console.log(`Skipping ${signup.id}`);
    channel.ack(message);
    return;
  }
  channel.sendToQueue('outbox', Buffer.from(`welcome ${signup.id}`), { persistent: true });
  await channel.waitForConfirms();
  channel.ack(message);
});
