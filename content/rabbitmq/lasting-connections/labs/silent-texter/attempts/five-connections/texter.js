import { setTimeout as sleep } from 'node:timers/promises';
import amqp from 'amqplib';

const encode = (value) => Buffer.from(JSON.stringify(value));
const decode = (message) => JSON.parse(message.content.toString());
for (let lives = 0; lives < 5; ) {
  try {
    const connection = await amqp.connect(process.env.AMQP_URL);
    lives++;
    connection.on('error', () => {});
    const closed = new Promise((ok) => connection.on('close', ok));
    const channel = await connection.createConfirmChannel();
    await channel.prefetch(2);
    await channel.consume('parcels', async (m) => {
      try {
        await sleep(200);
        channel.sendToQueue('texts', encode({ texted: decode(m).id }), { persistent: true });
        await channel.waitForConfirms();
        channel.ack(m);
      } catch {}
    });
    await closed;
  } catch {}
  await sleep(1000);
}
