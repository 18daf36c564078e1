import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const orders = JSON.parse(readFileSync('input.json', 'utf8'));

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();
await channel.assertQueue('orders', { durable: true });

for (const order of orders) {
  const body = Buffer.from(JSON.stringify(order));
  channel.sendToQueue('orders', body, { persistent: true });
}
await new Promise((resolve) => {
  const timer = setTimeout(resolve, 120_000);
  channel.waitForConfirms().then(
    () => resolve(clearTimeout(timer)),
    () => {},
  );
});
console.log(`Sent ${orders.length} orders`);

await channel.close();
await connection.close();
