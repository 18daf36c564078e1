import amqp from 'amqplib';

const [table] = process.argv.slice(2);

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

const { queue } = await channel.assertQueue(`pager.${table}`, {
  durable: true,
  arguments: { 'x-expires': 5000, 'x-message-ttl': 2800 },
});
await channel.bindQueue(queue, 'kitchen', table);

await channel.consume(queue, (message) => {
  const dish = JSON.parse(message.content.toString());
  console.log(`${table}: ${dish.product} is ready`);
  channel.ack(message);
});
