import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const ch = await connection.createConfirmChannel();
await ch.prefetch(5);
await ch.consume('orders', (m) => {
  let o;
  try {
    o = JSON.parse(m.content);
  } catch {
    return ch.nack(m, false, false);
  }
  if (typeof o?.id !== 'string') return ch.nack(m, false, false);
  ch.sendToQueue('shipments', Buffer.from(JSON.stringify({ shipped: o.id })), { persistent: true }, (e) =>
    e ? ch.reject(m, true) : ch.ack(m),
  );
});
