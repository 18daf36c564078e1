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
