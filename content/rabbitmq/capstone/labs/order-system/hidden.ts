import { checkpoint, crashBroker, defineHidden, goal, killNode, run, startNode } from 'warren/lab';
import lab from './lab.ts';
import { accountedFor, noun, partner, setUp, shipmentOf } from './order-system.ts';

const NOT_ORDERS = [{ product: 'kale' }, { id: 17 }, 'null'];

export default defineHidden(
  lab,
  {
    story: ({ morning, flood }) => [
      ...setUp(),
      run('checkout', { input: morning }),
      crashBroker(),
      checkpoint('crashed'),
      run('checkout', { input: flood.slice(0, 10) }),
      checkpoint('flooded'),
    ],
    goals: [
      goal('crash', 'A crash just after the checkout exits loses nothing', ({ queue, program, morning }) => [
        program('checkout').at('crashed').hadConfirmed(morning, { noun }),
        queue('orders').at('crashed').holds(morning, { noun }),
      ]),
      goal(
        'shared-flood',
        'A flood that finds orders already waiting is accounted for',
        ({ queue, program, morning, flood }) => {
          const orders = [...morning, ...flood.slice(0, 10)];
          return [
            ...accountedFor(queue, 'flooded', orders),
            program('checkout').hadConfirmed(orders, { noun, allowDuplicates: true }),
          ];
        },
      ),
    ],
  },
  {
    story: ({ morning }) => [
      ...setUp(),
      killNode(2),
      run(partner([...NOT_ORDERS, ...morning]), { withinMs: 5000 }),
      run('worker', { node: 3, withinMs: 5000 }),
      checkpoint('node-2-dead'),
      startNode(2),
      killNode(3),
    ],
    goals: [
      goal('other-node', 'Orders are shipped, and non-orders parked, whichever node is dead', ({ queue, morning }) =>
        [queue, (name: string) => queue(name).at('node-2-dead')].flatMap((seen) => [
          seen('orders.parked').holds(NOT_ORDERS),
          seen('shipments').holds(morning.map(shipmentOf), { noun: 'shipment', allowDuplicates: true }),
          seen('orders').isEmpty({ noun }),
        ]),
      ),
    ],
  },
);
