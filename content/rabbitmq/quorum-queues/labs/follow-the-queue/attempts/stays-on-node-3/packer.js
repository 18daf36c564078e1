import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URLS.split(',')[2]);
const channel = await connection.createChannel();

await channel.prefetch(5);
await channel.consume('packing', (message) => {
  console.log(`Packed ${JSON.parse(message.content.toString()).id}`);
  channel.ack(message);
});
