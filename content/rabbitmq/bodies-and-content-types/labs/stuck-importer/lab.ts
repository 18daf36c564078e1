import {
  type Arrival,
  advise,
  arrange,
  consume,
  declareQueue,
  defineLab,
  type Finding,
  goal,
  labelOf,
  met,
  peer,
  publish,
  type Random,
  run,
} from 'warren/lab';

const GZIP_START = [0x1f, 0x8b, 0x08, 0x00, 0xff, 0xfe];

/** Goals compare bodies by what they say, so the bytes need a check of their own. */
function sameBytes(sent: Arrival[], parked: Arrival[]): Finding {
  const expected = 'the same bytes';
  const bytesOf = ({ copy }: Arrival) => copy.message.info.body.join();
  const originals = new Set(sent.map(bytesOf));
  const changed = parked.find((arrival) => !originals.has(bytesOf(arrival)));
  if (!changed) return met(expected);
  const why =
    'No partner sent these bytes. A body that is decoded and encoded again can be damaged, so pass it on untouched.';
  return { met: false, expected, seen: 'a body that was changed', why, event: changed.copy.began.id };
}

const json = (item: string | object) => ({ item, contentType: 'application/json' });

function badMessages(random: Random) {
  return [
    json(`{"id":"${random.id('order')}","quant`),
    json({ id: random.id('order'), quantity: String(random.integer(1, 9)) }),
    json({ quantity: random.integer(1, 9) }),
    json({ id: random.id('order'), quantity: random.integer(1, 9) + 0.5 }),
    json({ id: random.integer(1000, 9999), quantity: random.integer(1, 9) }),
    json('null'),
    { item: { id: random.id('order'), quantity: 1 }, contentType: 'application/vnd.cancellation+json' },
    { item: Uint8Array.of(...GZIP_START, random.integer(128, 255)), contentType: 'application/gzip' },
  ];
}

const unusualOrders = (random: Random) => [
  { id: random.id('order'), quantity: 0 },
  { id: '', quantity: 1 },
  { id: 'commande-№-"7"', quantity: 3_000_000_000, notes: [null] },
];

function otherBadMessages(random: Random) {
  const order = (quantity: unknown) => ({ id: random.id('order'), quantity });
  return [
    ...['', '17', [order(1)], order(true), order(null), order(undefined), { id: null, quantity: 1 }].map(json),
    json(` { "id": "${random.id('order')}" }\n`),
    json(Uint8Array.of(0x7b, 0xff, 0x41)),
    ...[undefined, 'application/json; charset=utf-8', 'Application/JSON'].map((contentType) => ({
      item: order(1),
      contentType,
    })),
  ];
}

export default defineLab({
  id: 'stuck-importer',
  alsoOn: '4.3',
  timing: { networkMs: 20, diskMs: 500 },
  plays: 3,
  data: (random, vary) => {
    const more = vary.integer('the backlog has {} more orders', 0, 120);
    const good = [
      ...random.orders(4 + more, 6 + more),
      ...(vary.sometimes('some good orders are unusual, such as one with a quantity of 0')
        ? unusualOrders(random)
        : []),
    ];
    const bad = [
      ...badMessages(random),
      ...(vary.sometimes('partners send other kinds of bad message') ? otherBadMessages(random) : []),
    ];
    const messages = [
      ...good.slice(0, 1).map(json),
      ...random.shuffle([...good.slice(1, -1).map(json), ...bad]),
      ...good.slice(-1).map(json),
    ];
    return {
      good,
      bad,
      messages,
      wasRestarted: vary.sometimes('the first messages were delivered before the restart'),
    };
  },
  story: ({ messages, wasRestarted }) => [
    arrange(
      labelOf('declare'),
      ['imports', 'imports.parked', 'orders'].map((name) => declareQueue(name)),
    ),
    run(
      peer('partners', [
        publish(
          messages.map(({ item }) => item),
          { key: 'imports', properties: (_, index) => ({ contentType: messages[index]?.contentType }) },
        ),
        ...(wasRestarted ? [consume('imports', { count: 3, settle: 'hold' })] : []),
      ]),
      { label: labelOf('partners-publish') },
    ),
    run('importer', { withinMs: 350 * messages.length }),
  ],
  goals: [
    goal('imported', ({ queue, good }) => [
      advise(
        queue('orders').holds(good, { noun: 'order' }),
        'A good order has the right label, syntax and shape, and must not be held up by a bad one.',
      ),
      queue('orders').keepsMessages(),
    ]),
    goal('parked', ({ queue, bad }) => [
      sameBytes(queue('imports').arrivals, queue('imports.parked').arrivals),
      queue('imports.parked').holds(bad.map(({ item }) => item)),
      ...bad.map(({ item, contentType }) => queue('imports.parked').carries([item], { contentType })),
      queue('imports.parked').keepsMessages(),
    ]),
    goal('drained', ({ program, messages }) => {
      const items = messages.map(({ item }) => item);
      return [program('importer').acked(items), program('importer').answeredBeforeAck(items, (item) => item)];
    }),
  ],
});
