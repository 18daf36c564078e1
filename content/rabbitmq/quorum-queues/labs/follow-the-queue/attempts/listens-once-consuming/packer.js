import amqp from 'amqplib';

const urls = process.env.AMQP_URLS.split(',');
async function start() {
  for (const url of urls) {
    const connection = await amqp.connect(url).catch(() => null);
    if (!connection) continue;
    connection.on('error', () => {});
    const channel = await connection.createChannel();
    await channel.prefetch(5);
    await channel.consume('packing', (message) => channel.ack(message));
    connection.on('close', start);
    return;
  }
}
await start();
