import {
  advise,
  arrange,
  bindQueue,
  declareExchange,
  declareQueue,
  defineLab,
  type Evidence,
  goal,
  labelOf,
  met,
  missed,
  run,
} from 'warren/lab';

const noun = 'refund';
const COUNTRIES = ['at', 'be', 'de', 'dk', 'es', 'fr', 'it', 'nl', 'pt', 'se'];

/** The teams' part of the shuffled countries, of which the first six have refunds. */
const SHARES = {
  'four of today’s countries': [0, 4],
  'none of today’s countries': [6, 10],
  'all of today’s countries': [0, 6],
};

const keptSafely = (queue: ReturnType<Evidence['queue']>, refunds: object[]) => [
  advise(queue.carries(refunds, { deliveryMode: 2 }), 'A restart would lose a refund that is not persistent.'),
  queue.keepsMessages(),
];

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

export default defineLab({
  id: 'missing-refunds',
  alsoOn: '4.3',
  timing: { networkMs: 1000, diskMs: 8000 },
  plays: 3,
  data: (random, vary) => {
    const countries = random.shuffle(COUNTRIES);
    const today = countries.slice(0, 6);
    const refundFrom = (country: string) => ({ id: random.id('refund'), country, cents: random.integer(200, 9000) });
    const more = vary.integer('the day has {} more refunds', 0, 120);
    const refunds = [
      ...random.shuffle(today.flatMap((country) => random.list(1, 2, () => refundFrom(country)))),
      ...random.list(more, more, () => refundFrom(random.pick(today))),
    ];
    const share = vary.oneOf('the teams take {}', Object.keys(SHARES) as (keyof typeof SHARES)[]);
    const taken = countries.slice(...SHARES[share]);
    const teams = [
      { name: 'refunds.red', keys: taken.slice(0, 2) },
      { name: 'refunds.blue', keys: taken.slice(2) },
    ].map((team) => ({ ...team, due: refunds.filter(({ country }) => team.keys.includes(country)) }));
    return { refunds, teams, rest: refunds.filter(({ country }) => !taken.includes(country)) };
  },
  story: ({ refunds, teams }) => [
    arrange(labelOf('set-up'), [
      declareExchange('refunds', 'direct'),
      declareQueue('refunds.manual'),
      ...teams.flatMap(({ name, keys }) => [declareQueue(name), ...keys.map((key) => bindQueue(name, 'refunds', key))]),
    ]),
    run('refunder', { input: refunds, withinMs: 60_000 + refunds.length * 2000 }),
  ],
  goals: [
    goal('teams', (context) => [
      ...context.teams.flatMap(({ name, due }) => [
        context.queue(name).holds(due, { noun }),
        ...keptSafely(context.queue(name), due),
      ]),
      bindingsUntouched(context),
    ]),
    goal('none-lost', ({ queue, rest }) => {
      const manual = queue('refunds.manual');
      return [
        manual.holds(rest, { noun, allowOthers: true }),
        advise(manual.holds(rest, { noun }), 'A team looks after that country, so it is not one to pay by hand.'),
        ...keptSafely(manual, rest),
      ];
    }),
    goal('confirmed', ({ program, refunds }) => [
      program('refunder').finished(),
      advise(program('refunder').awaitedEveryConfirm({ noun }), 'Every publish needs its own confirm.'),
      program('refunder').hadConfirmed(refunds, { noun, allowDuplicates: true }),
    ]),
  ],
});
