import { readFileSync } from 'node:fs';
import manager from 'amqp-connection-manager';

const encode = (value) => Buffer.from(JSON.stringify(value));
const connection = manager.connect([process.env.AMQP_URL ?? 'amqp://localhost']);
const channel = connection.createChannel();
// A publish that was on its way when the connection broke is rejected.
const send = (order) =>
  channel.sendToQueue('orders', encode(order), { persistent: true, messageId: order.id }).catch(() => send(order));
await Promise.all(JSON.parse(readFileSync('input.json', 'utf8')).map(send));
await connection.close();
