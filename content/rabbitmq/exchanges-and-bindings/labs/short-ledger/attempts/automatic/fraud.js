import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

const { queue } = await channel.assertQueue('', { exclusive: true });
await channel.bindQueue(queue, 'money', 'payment.#');
await channel.consume(queue, (message) => console.log(`Checked ${JSON.parse(message.content.toString()).id}`), {
  noAck: true,
});
