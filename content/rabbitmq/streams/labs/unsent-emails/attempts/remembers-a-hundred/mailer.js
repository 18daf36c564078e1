import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

const note = await channel.get('mailer.notes');
const mailed = note ? JSON.parse(note.content.toString()) : [];
if (note) channel.nack(note);

async function mail(message) {
  const { id } = JSON.parse(message.content.toString());
  if (!mailed.includes(id)) {
    mailed.push(id);
    channel.sendToQueue('emails', message.content, { persistent: true });
    channel.sendToQueue('mailer.notes', Buffer.from(JSON.stringify(mailed.slice(-100))), { persistent: true });
    await channel.waitForConfirms();
  }
  channel.ack(message);
}

await channel.prefetch(1);
await channel.consume('orders.log', mail, { arguments: { 'x-stream-offset': 'first' } });
