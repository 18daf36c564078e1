import { readFile } from 'node:fs/promises';
import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const orders = JSON.parse(await readFile('input.json', 'utf8'));
const ch = await connection.createConfirmChannel();
const send = (q, o) =>
  new Promise((ok, no) =>
    ch.sendToQueue(
      q,
      Buffer.from(JSON.stringify(o)),
      { persistent: true, messageId: o.id, contentType: 'application/json' },
      (e) => (e ? no(e) : ok()),
    ),
  );
for (const o of orders) await send('orders', o).catch(() => send('turned-away', o));
await connection.close();
