import { defineHidden, goal } from 'warren/lab';
import lab, { tradeThroughCrash } from './lab.ts';

export default defineHidden(lab, {
  story: ({ orders }) => tradeThroughCrash(orders, 45_000),
  goals: [
    goal('long-outage', 'It works when the broker is down for longer', ({ queue, program, orders }) => [
      queue('orders').holds(orders, { noun: 'order', allowDuplicates: true }),
      program('till').finished(),
    ]),
  ],
});
