import { setTimeout as sleep } from 'node:timers/promises';
import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

// There is one oven, so each cake waits for the one before it.
let oven = Promise.resolve();
function bake() {
  oven = oven.then(() => sleep(1000));
  return oven;
}

await channel.prefetch(1);
await channel.consume('cakes', async (message) => {
  const cake = JSON.parse(message.content.toString());
  await bake();
  channel.sendToQueue('baked', Buffer.from(cake.id));
  channel.ack(message);
});
