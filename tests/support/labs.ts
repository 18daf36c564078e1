import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** Writes files into a folder that goes when the test ends. Its path has a space, as people's do. */
export function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'warren test '));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

export const sender = (options) => `import amqp from 'amqplib';
import orders from './input.json' with { type: 'json' };
const connection = await amqp.connect(process.env.AMQP_URL);
const channel = await connection.createConfirmChannel();
await channel.assertQueue('orders');
for (const order of orders) channel.sendToQueue('orders', Buffer.from(JSON.stringify(order)), ${options});
await channel.waitForConfirms();
await connection.close();
`;

export const SMALL_LAB = {
  'lab.ts': `import { defineLab, goal, restartBroker, run } from 'warren/lab';

export default defineLab({
  id: 'small',
  title: 'Small',
  brief: 'Keep the orders.',
  data: (random) => ({ orders: random.orders(5, 12) }),
  story: ({ orders }) => [run('send', { input: orders }), restartBroker()],
  goals: [goal('kept', 'Kept', ({ queue, orders }) => queue('orders').holds(orders, { noun: 'order' }))],
});
`,
  'starter/send.js': sender('{}'),
  'solution/send.js': sender('{ persistent: true }'),
};
