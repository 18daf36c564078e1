import { setTimeout as sleep } from 'node:timers/promises';
import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();
const put = (queue, body, options = {}, on = channel) =>
  new Promise((resolve, reject) =>
    on.sendToQueue(queue, body, { persistent: true, ...options }, (error) => (error ? reject(error) : resolve())),
  );
let nap = 50;
for (;;) {
  const m = await channel.get('parcels');
  if (!m) {
    await sleep(nap);
    nap = Math.min(nap * 2, 2000);
    continue;
  }
  nap = 50;
  await sleep(400);
  await put('packed', m.content);
  channel.ack(m);
}
