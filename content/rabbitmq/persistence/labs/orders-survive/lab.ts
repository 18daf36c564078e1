import {
  arrange,
  checkpoint,
  crashBroker,
  declareQueue,
  defineLab,
  goal,
  restartBroker,
  run,
  slowDisk,
} from 'warren/lab';

const noun = 'order';

export default defineLab({
  id: 'orders-survive',
  title: 'Make the orders survive',
  brief: `
    Last night the broker was restarted for an upgrade. The queue \`orders\` came back, but every order in it was gone.

    \`checkout.js\` reads a list of orders from \`input.json\` and publishes each one, as JSON, to \`orders\`. That is a
    durable classic queue. It belongs to the warehouse, so leave it as it is.

    Your program runs twice, with different orders. After the first run the broker is restarted. During the second its
    disk is slow, and the moment that run ends, it crashes. Change \`checkout.js\` so that no order is lost, and so that it ends only when the broker has
    confirmed them all.`,
  hints: [
    'Run it as it is, and read why the first goal is missed. The queue is durable. What about the messages?',
    'A classic queue keeps a message through a restart only if it was published as persistent (delivery mode 2). In amqplib, pass `{ persistent: true }` as the third argument of `sendToQueue`. In pika, pass `pika.BasicProperties(delivery_mode=2)`.',
    'A crash gives the broker no time to finish writing. In amqplib, open the channel with `createConfirmChannel()`, and `await channel.waitForConfirms()` before you close it. In pika, call `channel.confirm_delivery()` first, and each publish waits.',
  ],
  timing: { networkMs: 20, diskMs: 500 },
  plays: 3,
  data: (random, vary) => {
    const more = vary.integer('the morning has {} more orders', 0, 120);
    return {
      morning: random.orders(5 + more, 8 + more),
      evening: random.orders(3, 5),
      writeMs: vary.duration('the slow disk takes {} for a write', 90_000, 600_000),
    };
  },
  story: ({ morning, evening, writeMs }) => [
    arrange('The warehouse declares `orders`', [declareQueue('orders', { type: 'classic' })]),
    run('checkout', { input: morning, withinMs: 300_000, label: 'Run `checkout` with the morning’s orders' }),
    restartBroker(),
    checkpoint('restarted'),
    slowDisk(writeMs),
    run('checkout', { input: evening, withinMs: 3_600_000, label: 'Run `checkout` with the evening’s orders' }),
    crashBroker(),
  ],
  goals: [
    goal('kept', 'The morning’s orders are still there after the restart', ({ queue, morning }) => [
      queue('orders').at('restarted').holds(morning, { noun }),
      queue('orders').keepsMessages(),
    ]),
    goal('confirmed', 'The broker confirms every order before `checkout` ends', ({ program, morning, evening }) => [
      program('checkout').hadConfirmed([...morning, ...evening], { noun }),
      program('checkout').finished(),
    ]),
    goal('crash-safe', 'Every order is still there after the crash', ({ queue, morning, evening }) =>
      queue('orders').holds([...morning, ...evening], { noun }),
    ),
    goal('same-queue', 'The warehouse’s queue is left as it was', ({ queue }) => queue('orders').wasKept()),
  ],
});
