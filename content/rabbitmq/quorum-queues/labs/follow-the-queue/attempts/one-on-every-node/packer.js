import amqp from 'amqplib';

for (const url of process.env.AMQP_URLS.split(',')) {
  const connection = await amqp.connect(url);
  connection.on('error', () => {});
  const channel = await connection.createChannel();
  await channel.prefetch(5);
  await channel.consume('packing', (message) => channel.ack(message));
}
