import { defineLab, goal, peer, publish, run } from 'warren/lab';

const KINDS = ['order.placed', 'order.paid', 'order.cancelled', 'refund.requested', 'refund.paid'];
const MISPLACED = ['order.refund.us', 'eu.expanded.us', 'order.eu.us', 'invoice.paid.order', 'cancelled.order.us'];

const wants = (id: string, title: string, isWanted: RegExp) =>
  goal<{ events: { id: string; key: string }[] }>(id, title, ({ queue, events }) => [
    queue(id).has({ durable: true }),
    queue(id).holds(
      events.filter(({ key }) => isWanted.test(key)),
      { noun: 'event', from: 'shop' },
    ),
    queue(id).keepsMessages(),
  ]);

export default defineLab({
  id: 'route-the-events',
  title: 'Route the events',
  brief: `
    The shop publishes to the topic exchange \`shop.events\`. Every routing key has three words: a subject, what happened
    to it, and a region, as in \`order.paid.eu\` or \`refund.requested.us\`. New words appear all the time.

    \`topology.js\` runs once, before the shop. It already gives \`shipping\` the paid orders. Add three durable queues,
    and bind each so that it gets what it needs and nothing else.

    \`eu-tax\` needs every event from the region \`eu\`.

    \`support\` needs every event whose subject is \`refund\`, and every \`order\` that was \`cancelled\`.

    \`archive\` needs everything.`,
  hints: [
    'Write each need as three words, with `*` for any word that does not matter.',
    'One pattern cannot say “or”, but one queue can have several bindings.',
    '`support` needs both `refund.*.*` and `order.cancelled.*`. `#` alone matches every key.',
  ],
  timing: { networkMs: 20, diskMs: 500 },
  plays: 3,
  data: (random, vary) => {
    const elsewhere = random.pick(['us', 'uk', 'jp', 'br', 'in', 'za']);
    const known = KINDS.flatMap((kind) => [`${kind}.eu`, `${kind}.${elsewhere}`]);
    const novel = [
      `${random.id('campaign')}.cancelled.eu`,
      `refund.${random.id('stage')}.${elsewhere}`,
      `order.paid.${random.id('zone')}`,
      `order.cancelled.${random.id('zone')}`,
    ];
    const keys = random.shuffle([...known, ...novel]);
    if (vary.sometimes('there is a new word in every place of a key')) {
      const [subject, verb, region] = [random.id('topic'), random.id('stage'), random.id('zone')];
      for (const start of [
        `${subject}.${verb}`,
        `${subject}.paid`,
        `order.${verb}`,
        `refund.${verb}`,
        'refund.cancelled',
      ]) {
        keys.push(`${start}.eu`, `${start}.${region}`);
      }
    }
    if (vary.sometimes('a familiar word turns up in another place of a key')) keys.push(...MISPLACED);
    return { events: keys.map((key) => ({ id: random.id('event'), key })) };
  },
  story: ({ events }) => [
    run('topology'),
    run(peer('shop', [publish(events, { exchange: 'shop.events', key: ({ key }) => key, everyMs: 50 })]), {
      label: 'The shop publishes its events',
    }),
  ],
  goals: [
    wants('shipping', '`shipping` gets the paid orders', /^order\.paid\./),
    wants('eu-tax', '`eu-tax` gets everything from `eu`', /\.eu$/),
    wants('support', '`support` gets refunds and cancelled orders', /^(refund|order\.cancelled)\./),
    wants('archive', '`archive` gets everything', /./),
  ],
});
