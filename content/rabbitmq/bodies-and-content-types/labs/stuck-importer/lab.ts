import {
  advise,
  arrange,
  declareQueue,
  defineLab,
  type Finding,
  goal,
  met,
  peer,
  publish,
  type Random,
  run,
} from 'warren/lab';

const GZIP_START = [0x1f, 0x8b, 0x08, 0x00, 0xff, 0xfe];

function sameBytes(body: Uint8Array): Finding {
  const expected = 'the same bytes';
  if (GZIP_START.every((byte, index) => body[index] === byte)) return met(expected);
  const why = 'It was not text, so turning it into a string and back damaged it. Pass the bytes on untouched.';
  return { met: false, expected, seen: 'a body that was changed', why };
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

export default defineLab({
  id: 'stuck-importer',
  title: 'Incident: the importer is busy, and nothing is imported',
  brief: `
    Since this morning the backlog in \`imports\` has only grown. \`importer.js\` is running and connected, and a
    restart changed nothing.

    Partner shops publish orders to \`imports\`. An order is good if its content type is exactly \`application/json\`,
    and its body is a JSON object with a text \`id\` and a whole-number \`quantity\`. The importer must publish each
    good order, as JSON, to \`orders\`.

    Get the orders moving. Support wants to see anything else that a partner sends, so that belongs in
    \`imports.parked\`, with the same bytes and the same content type. Acknowledge each message once you have passed it
    on. All three queues exist.`,
  hints: [
    'Run it, and follow the first message that does not reach `orders`. How often is it delivered? Could another try ever go differently?',
    'There are three ways to be bad: the label, the syntax and the shape. JSON that parses can still be `null`, or have a quantity of `"3"`.',
    'When any check fails, publish the body’s own bytes to `imports.parked` with its content type, wait for the confirm, and then acknowledge the original.',
  ],
  data: (random) => {
    const [good, bad] = [random.orders(4, 6), badMessages(random)];
    const messages = [
      ...good.slice(0, 1).map(json),
      ...random.shuffle([...good.slice(1, -1).map(json), ...bad]),
      ...good.slice(-1).map(json),
    ];
    return { good, bad, messages };
  },
  story: ({ messages }) => [
    arrange(
      'Declare the queues',
      ['imports', 'imports.parked', 'orders'].map((name) => declareQueue(name)),
    ),
    run(
      peer(
        'partners',
        messages.map(({ item, contentType }) => publish([item], { key: 'imports', properties: { contentType } })),
      ),
      { label: 'The partners publish' },
    ),
    run('importer', { withinMs: 4000 }),
  ],
  goals: [
    goal('imported', 'Every good order reaches `orders`, and nothing else does', ({ queue, good }) =>
      advise(
        queue('orders').holds(good, { noun: 'order' }),
        'A good order has the right label, syntax and shape, and must not be held up by a bad one.',
      ),
    ),
    goal('parked', 'Everything else is in `imports.parked`, as it came', ({ queue, bad }) => [
      ...queue('imports.parked')
        .arrivals.filter(({ properties }) => properties.contentType === 'application/gzip')
        .map(({ copy }) => sameBytes(copy.message.info.body)),
      queue('imports.parked').holds(bad.map(({ item }) => item)),
      ...bad.map(({ item, contentType }) => queue('imports.parked').carries([item], { contentType })),
    ]),
    goal('drained', 'The importer acknowledges each message, once it has passed it on', ({ program, messages }) => {
      const items = messages.map(({ item }) => item);
      return [program('importer').acked(items), program('importer').answeredBeforeAck(items, (item) => item)];
    }),
  ],
});
