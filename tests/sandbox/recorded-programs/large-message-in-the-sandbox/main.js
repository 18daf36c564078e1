// Situation from https://github.com/DDMAL/Rodan/issues/1319
const amqp = require('amqplib');
const URL_ = process.env.AMQP_URL;

void (async () => {
  const conn = await amqp.connect(URL_);
  const ch = await conn.createConfirmChannel();
  ch.on('error', (e) => console.log(e.message));
  ch.publish('amq.fanout', '', Buffer.alloc(2 ** 24 + 1));
  await ch.waitForConfirms().catch(() => {});
  await conn.close();
})();
