import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const { orders, packed } = JSON.parse(readFileSync('input.json', 'utf8'));
console.log(`${orders.length} orders today, of which ${packed.length} are packed`);

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

const lost = orders.filter((order) => !packed.join().includes(order.id));
for (const order of lost) {
  const body = Buffer.from(JSON.stringify(order));
  channel.publish('sales', 'placed', body, { persistent: true, messageId: order.id });
}
await channel.waitForConfirms();

await connection.close();
