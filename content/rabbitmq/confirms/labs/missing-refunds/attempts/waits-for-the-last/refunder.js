import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();
const input = JSON.parse(readFileSync('input.json', 'utf8'));
const encode = (value) => Buffer.from(JSON.stringify(value));
const put = (queue, body, options = {}, on = channel) =>
  new Promise((resolve, reject) =>
    on.sendToQueue(queue, body, { persistent: true, ...options }, (error) => (error ? reject(error) : resolve())),
  );
const back = [];
channel.on('return', (m) => back.push(m.content));
let last;
for (const r of input)
  last = new Promise((ok) =>
    channel.publish('refunds', r.country, encode(r), { persistent: true, mandatory: true }, ok),
  );
await last;
for (const b of back) last = put('refunds.manual', b);
await last;
await connection.close();
