import { setTimeout as sleep } from 'node:timers/promises';
import amqp from 'amqplib';

const urls = (process.env.AMQP_URLS ?? 'amqp://localhost').split(',');

/** Works until the connection is lost. */
async function packThrough(url) {
  const connection = await amqp.connect(url);
  connection.on('error', () => {}); // `close` follows.
  const closed = new Promise((resolve) => connection.on('close', resolve));
  const channel = await connection.createChannel();

  await channel.prefetch(5);
  await channel.consume('packing', async (message) => {
    await sleep(50);
    console.log(`Packed ${JSON.parse(message.content.toString()).id}`);
    channel.ack(message);
  });
  await closed;
}

for (let attempt = 0; ; attempt++) {
  const url = urls[attempt % urls.length];
  await packThrough(url).catch(() => {}); // That node is down, so try the next.
  await sleep(500);
}
