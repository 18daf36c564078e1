// Situation from https://github.com/fridujo/rabbitmq-mock/issues/127
// Recorded with the bundled plugin rabbitmq_consistent_hash_exchange enabled.
const amqp = require('amqplib');

void (async () => {
  const conn = await amqp.connect(process.env.AMQP_URL);
  const ch = await conn.createConfirmChannel();
  ch.on('error', () => {});
  await ch.assertExchange('shards', 'x-consistent-hash');
  for (const q of ['shard.a', 'shard.b']) {
    await ch.deleteQueue(q);
    await ch.assertQueue(q);
    await ch.bindQueue(q, 'shards', '1');
  }
  for (let i = 0; i < 5; i++) ch.publish('shards', 'customer-7', Buffer.from('m'));
  await ch.waitForConfirms();
  console.log([(await ch.checkQueue('shard.a')).messageCount, (await ch.checkQueue('shard.b')).messageCount].sort());
  await ch.bindQueue('shard.a', 'shards', '').catch((e) => console.log(e.message));
  await conn.close();
})();
