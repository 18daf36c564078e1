import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

await channel.assertExchange('shop.events', 'topic', { durable: true });

await channel.assertQueue('shipping', { durable: true });
await channel.bindQueue('shipping', 'shop.events', 'order.paid.*');

await channel.assertQueue('eu-tax', { durable: true });
await channel.bindQueue('eu-tax', 'shop.events', '*.*.eu');

await channel.assertQueue('support', { durable: true });
await channel.bindQueue('support', 'shop.events', '#.refund.#');
await channel.bindQueue('support', 'shop.events', 'order.cancelled.*');

await channel.assertQueue('archive', { durable: true });
await channel.bindQueue('archive', 'shop.events', '#');

await connection.close();
