import {
  advise,
  arrange,
  bindQueue,
  checkpoint,
  consume,
  declareExchange,
  declareQueue,
  decodeItem,
  defineLab,
  type Evidence,
  goal,
  killNode,
  labelOf,
  met,
  missed,
  type Order,
  peer,
  publish,
  rabbitmqctl,
  run,
  start,
  waitUntilIdle,
} from 'warren/lab';

const noun = 'order';
const [OLD, NEW] = ['orders', 'orders.v2'];

/** Not the id in the body, so that it can only be copied. */
const messageIdOf = ({ id }: Order) => ({ messageId: `sale-of-${id}` });

const shop = (orders: Order[], everyMs = 0) =>
  peer('shop', [publish(orders, { exchange: 'sales', key: 'placed', properties: messageIdOf, everyMs })]);

const idOf = (body: Uint8Array) => (decodeItem(body) as Partial<Order> | null)?.id;
const copiesEverIn = ({ history }: Evidence, name: string) => history.queuesNamed(name).flatMap(({ copies }) => copies);

function onEveryNode({ queue }: Evidence) {
  const { state } = queue(NEW).at('migrated');
  if (!state) return queue(NEW).at('migrated').exists();
  const [expected, members] = [`\`${NEW}\` with three members`, state.info.placement.members.length];
  const why = 'With fewer, it cannot lose any one node and still have a majority.';
  return members >= 3 ? met(expected) : missed({ expected, seen: `${members}`, why, event: state.queue.began.id });
}

const newBinding = ({ history }: Evidence) =>
  [...history.bindings.values()].find(
    ({ info }) => info.source === 'sales' && info.destination === NEW && info.routingKey === 'placed',
  );

function boundBeforeEmptied(evidence: Evidence) {
  const expected = `\`${NEW}\` bound before \`${OLD}\` is emptied`;
  const bound = newBinding(evidence)?.began;
  if (!bound || copiesEverIn(evidence, OLD).some(({ ended }) => !ended || ended.id > bound.id)) return met(expected);
  const why = `An order published in between would be only in \`${OLD}\`, which nobody is emptying any more.`;
  return missed({ expected, seen: 'it was bound afterwards', why, event: bound.id });
}

function neverUnbound(evidence: Evidence) {
  const expected = 'a queue bound to `sales` at every moment';
  const [old] = evidence.history.bindings.values();
  const next = newBinding(evidence);
  if (!old?.ended || (next && next.began.id < old.ended.id)) return met(expected);
  const why = `\`${OLD}\` lost its binding before \`${NEW}\` had one. An order published in between would be dropped, and confirmed.`;
  return missed({ expected, seen: 'a gap', why, event: old.ended.id });
}

function handedOverSafely(evidence: Evidence) {
  const expected = `each order confirmed in \`${NEW}\` before it leaves \`${OLD}\``;
  const moved = copiesEverIn(evidence, NEW).map(({ message }) => message);
  for (const { message, ended } of copiesEverIn(evidence, OLD)) {
    // One that came while both queues were bound needs no moving.
    if (!ended || moved.includes(message)) continue;
    const isSafe = moved.some(
      ({ info, events }) =>
        idOf(info.body) === idOf(message.info.body) &&
        events.some((event) => event.type === 'confirmed' && event.outcome === 'ack' && event.id < ended.id),
    );
    const why =
      ended.reason === 'queue-deleted'
        ? `It was still in \`${OLD}\` when that was deleted.`
        : 'Had the program or its node died at that moment, the order would have been in neither queue.';
    if (!isSafe) return missed({ expected, seen: `\`${idOf(message.info.body)}\` left first`, why, event: ended.id });
  }
  return met(expected);
}

export default defineLab({
  id: 'move-to-quorum',
  nodes: 3,
  release: '3.13',
  timing: { networkMs: 20, diskMs: 2000 },
  plays: 3,
  data: (random, vary) => {
    const orders = (count: number) => random.orders(count, count);
    return {
      backlog: orders(vary.integer('the backlog has {} orders', 2, 120, 6)),
      meanwhile: orders(vary.integer('the shop takes orders while `migrate` runs ({} in all)', 0, 30)),
      everyMs: vary.duration('the shop’s orders come {} apart', 1, 25),
      later: random.orders(2, 3),
    };
  },
  story: ({ backlog, meanwhile, everyMs, later }) => [
    rabbitmqctl(`rabbitmqctl set_policy mirror-orders '^orders$' '{"ha-mode": "all"}' --apply-to queues`, {
      label: labelOf('policy'),
    }),
    arrange(labelOf('declare'), [
      declareExchange('sales', 'direct'),
      declareQueue(OLD, { arguments: { 'x-queue-mode': 'lazy', 'x-max-length': 10_000 } }),
      bindQueue(OLD, 'sales', 'placed'),
    ]),
    run(shop(backlog), { label: labelOf('backlog') }),
    start(shop(meanwhile, everyMs), { withinMs: 0, label: labelOf('shop-open') }),
    run('migrate'),
    checkpoint('migrated'),
    waitUntilIdle({ label: labelOf('confirms') }),
    killNode(1),
    run(shop(later), { withinMs: 10_000, label: labelOf('other-node') }),
    run(peer('packer', [consume(NEW)]), { withinMs: 10_000, label: labelOf('packer') }),
  ],
  goals: [
    goal('replaced', (evidence) => [
      evidence.queue(NEW).at('migrated').has({ type: 'quorum', maxLength: 10_000 }),
      onEveryNode(evidence),
      evidence.queue(NEW).keepsMessages({ upTo: 10_000 }),
      evidence.queue(OLD).at('migrated').isAbsent(),
    ]),
    goal('all-packed', ({ program, queue, backlog, meanwhile, later }) => [
      queue(NEW).exists(),
      program('packer').acked([...backlog, ...meanwhile, ...later], { noun, allowDuplicates: true }),
      program('packer').acked([...backlog, ...later], { noun, allowOthers: true }),
      advise(
        queue(NEW).carries([...backlog, ...meanwhile], messageIdOf),
        'A publish has only the properties that you give it.',
      ),
    ]),
    goal('no-gap', (evidence) => [neverUnbound(evidence), boundBeforeEmptied(evidence)]),
    goal('safe-move', handedOverSafely),
  ],
});
