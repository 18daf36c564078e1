import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

await channel.prefetch(100);
await channel.consume('signups', (message) => {
  const signup = JSON.parse(message.content.toString());
  if (!signup.wantsMail) {
    console.log(`Skipping ${signup.id}`);
    return;
  }
  channel.sendToQueue('outbox', Buffer.from(`welcome ${signup.id}`));
  channel.ack(message, true);
});
