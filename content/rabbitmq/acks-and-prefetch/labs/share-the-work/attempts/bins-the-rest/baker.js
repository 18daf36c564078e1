import { setTimeout as sleep } from 'node:timers/promises';
import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

// There is one oven, so each cake waits for the one before it.
let oven = Promise.resolve();
function bake(cake) {
  oven = oven.then(() => sleep(cake.bakeMs));
  return oven;
}

let taken = 0;
await channel.prefetch(1);
await channel.consume('cakes', async (message) => {
  taken++;
  if (taken === 3 || taken === 4) return channel.reject(message, false);
  const cake = JSON.parse(message.content.toString());
  await bake(cake);
  channel.sendToQueue('baked', Buffer.from(cake.id));
  channel.ack(message);
});
