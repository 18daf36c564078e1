// The memory of `warren broker` while amqplib passes messages through it, with confirms and acks.
// Usage: npx tsx scripts/bench/engine-memory.ts [PORT] [MESSAGES]
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'amqplib';

const port = process.argv[2] ?? '5701';
const total = Number(process.argv[3] ?? 1_000_000);
const BATCH = 500;
const SAMPLES = 10;
const QUEUES = ['classic', 'quorum'];
const BODY = Buffer.alloc(256);

const broker = spawn(process.execPath, ['bin/warren.mjs', 'broker', '--port', port], {
  stdio: ['pipe', 'pipe', 'inherit'],
});
const residentMegabytes = () => Number(execFileSync('ps', ['-o', 'rss=', '-p', `${broker.pid}`])) / 1024;

try {
  await once(broker.stdout, 'data');
  const connection = await connect(`amqp://127.0.0.1:${port}`, { noDelay: true });
  const [publisher, consumer] = [await connection.createConfirmChannel(), await connection.createChannel()];
  let received = 0;
  await consumer.prefetch(BATCH);
  for (const type of QUEUES) {
    await consumer.assertQueue(type, { arguments: { 'x-queue-type': type, 'x-message-ttl': 3_600_000 } });
    await consumer.consume(type, (message) => {
      received++;
      if (message) consumer.ack(message);
    });
  }
  console.log('| Messages | Resident MB |\n| --- | --- |');
  for (let sent = BATCH; sent <= total; sent += BATCH) {
    for (let index = 0; index < BATCH; index++)
      publisher.sendToQueue(QUEUES[index % 2] as string, BODY, { persistent: true });
    await publisher.waitForConfirms();
    while (received < sent) await consumer.checkQueue('classic');
    if (sent % (total / SAMPLES) === 0)
      console.log(`| ${received.toLocaleString('en')} | ${residentMegabytes().toFixed(0)} |`);
  }
  await connection.close();
} finally {
  broker.kill();
}
