import { readFileSync } from 'node:fs';
import amqp from 'amqp-connection-manager';

const connection = amqp.connect([process.env.AMQP_URL ?? 'amqp://localhost']);
const channel = connection.createChannel({ json: true });

for (const order of JSON.parse(readFileSync('input.json', 'utf8'))) {
  // A publish that was on its way when the connection broke is rejected.
  const send = () => channel.sendToQueue('orders', order, { persistent: true, messageId: order.id }).catch(send);
  await send();
}
await connection.close();
