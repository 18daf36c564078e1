import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();
await channel.prefetch(1);

async function send(queue, body, contentType) {
  channel.sendToQueue(queue, body, { persistent: true, contentType });
  await channel.waitForConfirms();
}

await channel.consume('imports', async (message) => {
  try {
    const order = JSON.parse(message.content.toString());
    await send('orders', message.content, 'application/json');
    console.log('Imported', order.id);
    channel.ack(message);
  } catch {
    setTimeout(() => channel.nack(message), 500);
  }
});
