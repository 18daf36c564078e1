import {
  advise,
  arrange,
  bindQueue,
  declareExchange,
  declareQueue,
  defineLab,
  type Evidence,
  goal,
  met,
  missed,
  run,
} from 'warren/lab';

const noun = 'refund';
const COUNTRIES = ['at', 'be', 'de', 'dk', 'es', 'fr', 'it', 'nl', 'pt', 'se'];

type Refund = { id: string; country: string; cents: number };
export type Data = { refunds: Refund[]; countries: string[] };

/** The first four countries have a team. `hidden.ts` tells this again with the list reversed. */
const teamsOf = (countries: string[]) => [
  { queue: 'refunds.red', keys: countries.slice(0, 2) },
  { queue: 'refunds.blue', keys: countries.slice(2, 4) },
];

export const refundDay = ({ refunds, countries }: Data) => [
  arrange('Finance sets up its exchange and queues', [
    declareExchange('refunds', 'direct'),
    declareQueue('refunds.manual'),
    ...teamsOf(countries).flatMap(({ queue, keys }) => [
      declareQueue(queue),
      ...keys.map((key) => bindQueue(queue, 'refunds', key)),
    ]),
  ]),
  run('refunder', { input: refunds }),
];

const from = (countries: string[], refunds: Refund[]) => refunds.filter(({ country }) => countries.includes(country));

export const teamsServed = ({ queue, refunds, countries }: Evidence & Data) =>
  teamsOf(countries).map((team) => queue(team.queue).holds(from(team.keys, refunds), { noun }));

export function restHandled({ queue, refunds, countries }: Evidence & Data) {
  const [manual, rest] = [queue('refunds.manual'), from(countries.slice(4), refunds)];
  return [
    manual.holds(rest, { noun, allowOthers: true }),
    advise(manual.holds(rest, { noun }), 'A team looks after that country, so it is not one to pay by hand.'),
    advise(manual.carries(rest, { deliveryMode: 2 }), 'A restart would lose a refund that is not persistent.'),
  ];
}

function bindingsUntouched({ history }: Evidence) {
  const expected = 'the bindings of `refunds` left as Finance made them';
  const change = [...history.bindings.values()]
    .filter(({ info }) => info.source === 'refunds')
    .flatMap(({ began, ended }) => [began, ended])
    .find((event) => event?.actor === 'refunder');
  if (!change) return met(expected);
  const why =
    'The teams change their countries without telling you, so your bindings would soon pay a refund twice, or not at all.';
  return missed({ expected, seen: '`refunder` changed one', why, event: change.id });
}

/** A refund may be confirmed once without being stored, so this asks about the copies that are in queues. */
function storedAndConfirmed({ history }: Evidence) {
  const expected = 'a confirm for every refund that is in a queue';
  const copy = [...history.copies.values()].find(
    ({ message }) => !message.events.some(({ type }) => type === 'confirmed'),
  );
  if (!copy) return met(expected);
  const why = `\`refunder\` left without a confirm for a refund that it put in \`${copy.queue.info.name}\`. Every publish needs its own.`;
  return missed({ expected, seen: 'one without', why, event: copy.began.id });
}

export default defineLab<Data>({
  id: 'missing-refunds',
  title: 'Incident: refunds sent, and never paid',
  brief: `
    Some customers have waited weeks for their money. The log of \`refunder.js\` shows that the broker confirmed every one of
    their refunds. Finance says that it never saw them. The broker has not been restarted all year.

    \`refunder.js\` reads refunds from \`input.json\`, and publishes each, as JSON, to the exchange \`refunds\`, with its country
    as the routing key. Finance's teams read \`refunds.red\` and \`refunds.blue\`, and share out the countries among themselves
    without telling you. Finance also has a queue \`refunds.manual\`, for any refund that neither team gets.

    Find out where the refunds go, and see that each ends up in exactly one of the three queues, as a persistent message. The
    bindings are Finance's, so add none and remove none. \`refunder.js\` must end by itself, and only when the broker has confirmed all that it published.`,
  hints: [
    'Run it, and follow one of the missing refunds through the timeline. What exactly did its confirm promise?',
    'A message that matches no binding is dropped, and confirmed. One flag on the publish makes the broker hand it back first.',
    "Publish as `mandatory`. In amqplib, collect what arrives at `channel.on('return', …)`, which is complete once the confirms are in. In pika, catch `pika.exceptions.UnroutableError`. Send those refunds to `refunds.manual`, and wait for their confirms too.",
  ],
  data: (random) => {
    const countries = random.shuffle(COUNTRIES).slice(0, 6);
    const refundsFrom = (country: string) =>
      random.list(1, 2, () => ({ id: random.id('refund'), country, cents: random.integer(200, 9000) }));
    return { countries, refunds: random.shuffle(countries.flatMap(refundsFrom)) };
  },
  story: refundDay,
  goals: [
    goal('teams', 'Each team gets its own refunds, once', (context) => [
      ...teamsServed(context),
      bindingsUntouched(context),
    ]),
    goal('none-lost', 'Every other refund is in `refunds.manual`', restHandled),
    goal('confirmed', 'The broker confirms everything before `refunder` ends', (context) => [
      context.program('refunder').finished(),
      context.program('refunder').hadConfirmed(context.refunds, { noun, allowDuplicates: true }),
      storedAndConfirmed(context),
    ]),
  ],
});
