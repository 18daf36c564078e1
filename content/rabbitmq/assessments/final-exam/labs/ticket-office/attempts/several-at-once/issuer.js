import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

function bookingIn({ content, properties }) {
  if (properties.contentType !== 'application/json') return undefined;
  try {
    return JSON.parse(content.toString());
  } catch {
    return undefined;
  }
}

const issued = new Set();

await channel.prefetch(5);
await channel.consume('bookings', (message) => {
  const booking = bookingIn(message);
  const { messageId } = message.properties;
  const done = (error) => (error ? process.exit(1) : channel.ack(message));
  if (!booking) {
    channel.sendToQueue('bookings.failed', message.content, message.properties, done);
  } else if (issued.has(messageId)) {
    channel.ack(message);
  } else {
    issued.add(messageId);
    channel.sendToQueue('tickets', Buffer.from(`ticket for ${booking.show}`), { correlationId: messageId }, done);
  }
});
