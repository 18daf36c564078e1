import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import amqp from 'amqplib';

const unconfirmed = new Set(JSON.parse(readFileSync('input.json', 'utf8')));

while (unconfirmed.size > 0) {
  try {
    const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
    connection.on('error', () => {});
    const channel = await connection.createConfirmChannel();
    for (const order of unconfirmed) {
      const options = { persistent: true, messageId: order.id };
      channel.sendToQueue('orders', Buffer.from(JSON.stringify(order)), options, (error) => {
        if (!error) unconfirmed.delete(order);
      });
    }
    await channel.waitForConfirms();
    await connection.close();
  } catch {
    await sleep(1000);
  }
}
