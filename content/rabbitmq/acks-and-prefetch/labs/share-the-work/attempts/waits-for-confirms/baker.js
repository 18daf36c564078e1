import { setTimeout as sleep } from 'node:timers/promises';
import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

// There is one oven, so each cake waits for the one before it.
let oven = Promise.resolve();
function bake(cake) {
  oven = oven.then(() => sleep(cake.bakeMs));
  return oven;
}

await channel.prefetch(1);
await channel.consume('cakes', async (message) => {
  const cake = JSON.parse(message.content.toString());
  await bake(cake);
  channel.sendToQueue('baked', Buffer.from(cake.id), { persistent: true });
  await channel.waitForConfirms();
  channel.ack(message);
});
