import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

function bookingIn({ content, properties }) {
  if (!properties.contentType?.startsWith('application/json')) return undefined;
  try {
    return JSON.parse(content.toString());
  } catch {
    return undefined;
  }
}

const issued = new Set();

await channel.prefetch(1);
await channel.consume('bookings', async (message) => {
  const booking = bookingIn(message);
  const { messageId } = message.properties;
  if (!booking) {
    channel.reject(message, false);
    return;
  }
  if (!issued.has(messageId)) {
    channel.sendToQueue('tickets', Buffer.from(`ticket for ${booking.show}`), {
      persistent: true,
      correlationId: messageId,
    });
    await channel.waitForConfirms();
    issued.add(messageId);
  }
  channel.ack(message);
});
