import { arrange, declareQueue, defineLab, goal, run } from 'warren/lab';

const NAMES = ['Zoë', 'José', 'Łucja', 'Søren', 'Núria', 'Ömer', '美咲'];
const UNUSUAL = [
  { name: '𠮷田 "Yoshi" O\'Neil \\ 🐇', newsletter: false },
  { name: '', newsletter: null, visits: 0, address: { lines: ['Flat 2\nRue d’Été'] } },
];

export default defineLab({
  id: 'readable-signups',
  title: 'Send sign-ups that anyone can read',
  brief: `
    \`signup.js\` reads new customers from \`input.json\`, and publishes one message for each to the queue \`signups\`.
    The team that reads that queue writes in another language, and can make nothing of what you send.

    They ask for two things. Each body must be the whole customer, as JSON in UTF-8. And each message must have the
    content type \`application/json\`, because they choose a parser by it. Some of the names are not ASCII.`,
  hints: [
    'Run it, and look at a message in `signups`. What did the object turn into?',
    'There are two steps from an object to a body: to JSON text, and from that text to UTF-8 bytes. The content type is a property of the message, not one of its headers.',
    "In amqplib, the body is `Buffer.from(JSON.stringify(customer))`, and `contentType: 'application/json'` goes beside `persistent`. In pika, it is `json.dumps(customer)`, and `content_type` goes beside `delivery_mode`.",
  ],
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
    arrange('Declare `signups`', [declareQueue('signups')]),
    run('signup', { input: customers, withinMs: 60_000 + 1000 * customers.length }),
  ],
  goals: [
    goal('json', 'Each customer arrives as JSON in UTF-8', ({ queue, customers }) => [
      queue('signups').holds(customers, { noun: 'customer' }),
      queue('signups').keepsMessages(),
    ]),
    goal('labelled', 'Each message says truthfully what it holds', ({ queue, customers }) => [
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
