import { defineHidden, goal } from 'warren/lab';
import lab, { type Data, dispatchWithout, openDepotsServed, ordersFor } from './lab.ts';

export default defineHidden(lab, {
  story: (data) => dispatchWithout('south', data),
  goals: [
    goal<Data>('another-depot', 'It works when another depot is down', (context) => [
      context.queue('orders.held').holds(ordersFor('south', context), { noun: 'order' }),
      ...openDepotsServed('south', context),
    ]),
  ],
});
