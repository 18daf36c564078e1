import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const encode = (value) => Buffer.from(JSON.stringify(value));

const refunds = JSON.parse(readFileSync('input.json', 'utf8'));

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

const manual = await connection.createConfirmChannel();
const stored = [];
channel.on('return', ({ content }) => {
  stored.push(
    new Promise((resolve, reject) =>
      manual.sendToQueue('refunds.manual', content, { persistent: true }, (error) =>
        error ? reject(error) : resolve(),
      ),
    ),
  );
});
for (const refund of refunds)
  channel.publish('refunds', refund.country, encode(refund), { persistent: true, mandatory: true });
await channel.waitForConfirms();
await Promise.all(stored);
await connection.close();
