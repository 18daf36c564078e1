import { checkpoint, consume, declareQueue, defineLab, goal, labelOf, peer, run } from 'warren/lab';

const noun = 'order';

export default defineLab({
  id: 'send-the-orders',
  alsoOn: '4.3',
  timing: { networkMs: 20, diskMs: 500 },
  plays: 3,
  data: (random, vary) => {
    const more = vary.integer('there are {} more orders', 0, 120);
    const orders = [...random.orders(3, 5), ...random.orders(more, more)];
    if (vary.sometimes('a product’s name has an accent and quotation marks')) {
      orders.push({ id: random.id('order'), product: 'frisée "extra"', quantity: 1 });
    }
    return { orders };
  },
  story: ({ orders }) => [
    run('shop', { input: orders, withinMs: 60_000 + 2000 * orders.length }),
    checkpoint('sent'),
    run(peer('warehouse', [declareQueue('orders'), consume('orders', { prefetch: 1, workMs: 200 })]), {
      label: labelOf('warehouse'),
    }),
  ],
  goals: [
    goal('waiting', ({ queue, program, orders }) => {
      const waiting = queue('orders').at('sent').holds(orders, { noun });
      const isSilent = program('shop').ranCleanly().met && program('shop').published([]).met;
      const why =
        '`shop` published nothing. Publish inside the loop, and keep the lines that close the channel and the connection.';
      return [isSilent ? { ...waiting, why } : waiting, queue('orders').at('sent').keepsMessages()];
    }),
    goal('delivered', ({ program, orders }) => {
      const received = program('warehouse').received(orders, { noun });
      const why = 'It found the queue empty.';
      return program('warehouse').received([]).met ? { ...received, why } : received;
    }),
  ],
});
