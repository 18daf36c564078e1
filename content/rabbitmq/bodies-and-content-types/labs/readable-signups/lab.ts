import { arrange, declareQueue, defineLab, goal, labelOf, run } from 'warren/lab';

const NAMES = ['Zoë', 'José', 'Łucja', 'Søren', 'Núria', 'Ömer', '美咲'];
const UNUSUAL = [
  { name: '𠮷田 "Yoshi" O\'Neil \\ 🐇', newsletter: false },
  { name: '', newsletter: null, visits: 0, address: { lines: ['Flat 2\nRue d’Été'] } },
];

export default defineLab({
  id: 'readable-signups',
  alsoOn: '4.3',
  timing: { networkMs: 20, diskMs: 500 },
  plays: 3,
  data: (random, vary) => {
    const more = vary.integer('there are {} more customers', 0, 120);
    const usual = random.list(4 + more, 6 + more, () => ({
      name: random.pick(NAMES),
      newsletter: random.pick([true, false]),
    }));
    const unusual = vary.sometimes('one name has quotation marks, and one customer has more fields') ? UNUSUAL : [];
    return { customers: [...usual, ...unusual].map((fields) => ({ id: random.id('customer'), ...fields })) };
  },
  story: ({ customers }) => [
    arrange(labelOf('declare'), [declareQueue('signups')]),
    run('signup', { input: customers, withinMs: 60_000 + 1000 * customers.length }),
  ],
  goals: [
    goal('json', ({ queue, customers }) => [
      queue('signups').holds(customers, { noun: 'customer' }),
      queue('signups').keepsMessages(),
    ]),
    goal('labelled', ({ queue, customers }) => [
      queue('signups').carries(customers, { contentType: 'application/json' }),
      queue('signups').each(customers, 'no false `content_encoding`', ({ properties: { contentEncoding } }) =>
        /^(|identity|utf-?8)$/i.test(contentEncoding ?? '')
          ? undefined
          : {
              seen: `\`${contentEncoding}\``,
              why: 'The label does nothing to the body. A reader that believes it will try to undo an encoding that was never applied.',
            },
      ),
    ]),
  ],
});
