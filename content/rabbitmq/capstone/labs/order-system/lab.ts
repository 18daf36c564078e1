import {
  advance,
  checkpoint,
  consume,
  defineLab,
  goal,
  killNode,
  labelOf,
  peer,
  restartBroker,
  run,
  startNode,
} from 'warren/lab';
import {
  accountedFor,
  FLOOD_LIMIT,
  nodeAfter,
  noun,
  parkedInTime,
  partner,
  setUp,
  shipmentOf,
} from './order-system.ts';

const READERS = ['courier', 'auditor'];
const NOT_ORDERS = [{ product: 'kale' }, { id: 17 }, 'null', [], ''];
const ODD_ORDERS = [{ id: '' }, { id: 'commande-№-"7"', product: 'épinards', quantity: 0 }];

const reader = (name: string) => peer(name, [consume('shipments', { offset: 'first' })]);

export default defineLab({
  id: 'order-system',
  alsoOn: '4.3',
  nodes: 3,
  timing: { networkMs: 20, diskMs: 4000 },
  plays: 3,
  data: (random, vary) => {
    const extra = vary.oneOf('a partner also sends {}', [
      'nothing',
      'other things that are not orders',
      'unusual orders',
    ]);
    return {
      morning: random.orders(3, 4),
      flood: random.orders(14, 16),
      bad: [`<order id="${random.id('order')}"/>`, ...(extra === 'other things that are not orders' ? NOT_ORDERS : [])],
      odd: extra === 'unusual orders' ? ODD_ORDERS : [],
      cursed: { id: random.id('order'), product: 'nettles', quantity: 0 },
      dead: vary.oneOf('node {} is the one that dies', [1, 2, 3]),
    };
  },
  story: ({ morning, flood, bad, odd, cursed, dead }) => [
    ...setUp(),
    run('checkout', { input: morning, label: labelOf('morning') }),
    restartBroker(),
    checkpoint('restarted'),
    killNode(dead, { label: labelOf('kill') }),
    run(partner([...bad, ...odd]), { label: labelOf('bad-body'), withinMs: 5000 }),
    run('worker', { node: nodeAfter(dead), label: labelOf('other-node'), withinMs: 5000 }),
    checkpoint('node-dead'),
    startNode(dead, { label: labelOf('node-returns') }),
    run(partner([cursed]), { label: labelOf('poison') }),
    run(peer('old-worker', [consume('orders', { prefetch: 1, settle: 'requeue', workMs: 20, count: 25 })]), {
      label: labelOf('handed-back'),
    }),
    checkpoint('poisoned'),
    run('checkout', { input: flood, label: labelOf('flood') }),
    checkpoint('flooded'),
    run('worker', { label: labelOf('worker-again'), withinMs: 5000 }),
    // A real stream's replica takes some seconds to start after its node has.
    advance(20_000),
    run(reader('courier'), { label: labelOf('courier') }),
    run(reader('auditor'), { label: labelOf('auditor') }),
  ],
  goals: [
    goal('restart', ({ queue, morning }) => [
      queue('orders').at('restarted').holds(morning, { noun }),
      queue('orders').keepsMessages({ upTo: FLOOD_LIMIT }),
    ]),
    goal('dead-node', ({ queue, program, morning, odd }) => [
      program('worker')
        .at('node-dead')
        .acked([...morning, ...odd], { noun, allowOthers: true }),
      queue('shipments')
        .at('node-dead')
        .holds([...morning, ...odd].map(shipmentOf), { noun: 'shipment' }),
    ]),
    goal('bad-body', ({ queue, program, history, bad }) => [
      queue('orders.parked').at('node-dead').holds(bad),
      ...bad.map((body) => parkedInTime(history, body, 1, 1)),
      program('worker').answeredBeforeAck(bad, (body) => body, { confirmed: true }),
      queue('orders.parked').keepsMessages(),
    ]),
    goal('poison', ({ queue, history, cursed }) => [
      queue('orders.parked').at('poisoned').holds([cursed], { noun, allowOthers: true, from: 'partner' }),
      parkedInTime(history, cursed, 2, 5),
    ]),
    goal('flood', ({ queue, program, flood }) => [
      queue('orders').at('flooded').has({ maxLength: FLOOD_LIMIT }),
      ...accountedFor(queue, 'flooded', flood),
      program('checkout').awaitedEveryConfirm({ noun }),
      queue('turned-away').keepsMessages(),
    ]),
    goal('careful-worker', ({ program, morning, flood }) => [
      program('worker').heldAtMost(5, { noun }),
      program('worker').answeredBeforeAck([...morning, ...flood], shipmentOf, { noun, confirmed: true }),
    ]),
    goal('history', ({ queue, program, morning, odd, flood }) => {
      const accepted = flood.filter((order) => queue('orders').at('flooded').holds([order], { allowOthers: true }).met);
      const shipments = [...morning, ...odd, ...accepted].map(shipmentOf);
      return [
        ...READERS.map((name) => program(name).received(shipments, { noun: 'shipment' })),
        queue('shipments').keepsMessages(),
      ];
    }),
  ],
});
