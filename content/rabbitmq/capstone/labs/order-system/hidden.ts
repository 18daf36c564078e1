import {
  advise,
  anyMomentOf,
  checkpoint,
  crashBroker,
  defineHidden,
  goal,
  killNode,
  run,
  start,
  stop,
} from 'warren/lab';
import lab from './lab.ts';
import { accountedFor, nodeAfter, noun, partner, setUp, shipmentOf } from './order-system.ts';

export default defineHidden(
  lab,
  {
    story: ({ morning, flood, dead }) => [
      ...setUp(),
      run('checkout', { input: morning }),
      crashBroker(),
      checkpoint('crashed'),
      killNode(dead),
      run('checkout', { input: flood.slice(0, 10), node: nodeAfter(dead) }),
      checkpoint('flooded'),
    ],
    goals: [
      goal('crash', ({ queue, program, morning }) => [
        program('checkout').at('crashed').hadConfirmed(morning, { noun }),
        queue('orders').at('crashed').holds(morning, { noun }),
      ]),
      goal('shared-flood', ({ queue, program, morning, flood }) => {
        const orders = [...morning, ...flood.slice(0, 10)];
        return [
          ...accountedFor(queue, 'flooded', orders),
          program('checkout').hadConfirmed(orders, { noun, allowDuplicates: true }),
        ];
      }),
    ],
  },
  {
    story: ({ morning }) => [
      ...setUp(),
      run(partner(morning)),
      anyMomentOf(start('worker'), 'the broker crashes'),
      crashBroker(),
      stop('worker'),
      run('worker', { withinMs: 5000 }),
    ],
    goals: [
      goal('crash-at-work', ({ queue, morning }) => [
        advise(
          queue('orders.parked').isEmpty({ noun }),
          'A crash hands good orders back too, and they must be shipped.',
        ),
        queue('shipments').holds(morning.map(shipmentOf), { noun: 'shipment', allowDuplicates: true }),
        queue('orders').isEmpty({ noun }),
      ]),
    ],
  },
);
