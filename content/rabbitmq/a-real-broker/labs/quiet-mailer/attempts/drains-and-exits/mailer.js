import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

for (let message = await channel.get('signups'); message; message = await channel.get('signups')) {
  const signup = JSON.parse(message.content.toString());
  if (signup.wantsMail) channel.sendToQueue('outbox', Buffer.from(`welcome ${signup.id}`));
  await channel.waitForConfirms();
  channel.ack(message);
}
await channel.close();
await connection.close();
