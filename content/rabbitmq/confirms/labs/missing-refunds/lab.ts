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
  slowDisk,
  start,
  stop,
  waitUntil,
  waitUntilIdle,
} from 'warren/lab';

const noun = 'refund';
const [SLOW_WRITE_MS, QUICK_WRITE_MS] = [8000, 5];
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

const timeFor = (refunds: object[]) => 60_000 + refunds.length * 2000;

/** Each queue writes by itself, so the confirm of a later publish can come before that of an earlier one. */
const runAfterSlowStart = (refunds: object[]) => [
  slowDisk(SLOW_WRITE_MS),
  start('refunder', { input: refunds, withinMs: 0 }),
  waitUntil(labelOf('publishing'), ({ messages }) => messages.size >= refunds.length, { withinMs: 1000 }),
  slowDisk(QUICK_WRITE_MS, { label: labelOf('disk-recovers') }),
  waitUntilIdle({ withinMs: timeFor(refunds) }),
  stop('refunder'),
];

export default defineLab({
  id: 'missing-refunds',
  alsoOn: '4.3',
  timing: { networkMs: 1000, diskMs: SLOW_WRITE_MS },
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
    const isOvertaken = vary.sometimes('the first writes to disk are slow, and no team takes the last refund');
    if (isOvertaken) refunds.push(refundFrom('is'));
    const teams = [
      { name: 'refunds.red', keys: taken.slice(0, 2) },
      { name: 'refunds.blue', keys: taken.slice(2) },
    ].map((team) => ({ ...team, due: refunds.filter(({ country }) => team.keys.includes(country)) }));
    return { refunds, teams, isOvertaken, rest: refunds.filter(({ country }) => !taken.includes(country)) };
  },
  story: ({ refunds, teams, isOvertaken }) => [
    arrange(labelOf('set-up'), [
      declareExchange('refunds', 'direct'),
      declareQueue('refunds.manual'),
      ...teams.flatMap(({ name, keys }) => [declareQueue(name), ...keys.map((key) => bindQueue(name, 'refunds', key))]),
    ]),
    ...(isOvertaken ? runAfterSlowStart(refunds) : [run('refunder', { input: refunds, withinMs: timeFor(refunds) })]),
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
