import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

async function whereToStart() {
  const note = await channel.get('mailer.notes');
  if (!note) return 'last';
  channel.nack(note); // It is needed again if this run gets no further.
  return Number(note.content.toString()) + 1;
}

async function mail(message) {
  channel.sendToQueue('emails', message.content, { persistent: true });
  await channel.waitForConfirms();
  const offset = message.properties.headers['x-stream-offset'];
  channel.sendToQueue('mailer.notes', Buffer.from(String(offset)), { persistent: true });
  channel.ack(message);
}

await channel.prefetch(1);
await channel.consume('orders.log', mail, { arguments: { 'x-stream-offset': await whereToStart() } });
