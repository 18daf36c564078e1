import {
  arrange,
  bindQueue,
  consume,
  declareExchange,
  declareQueue,
  defineLab,
  goal,
  peer,
  publish,
  run,
  start,
  waitUntilIdle,
} from 'warren/lab';

const noun = 'payment';
const USUAL_KEYS = ['payment.card', 'payment.cash', 'payment.card.abroad', 'payment.card', 'payout.bank'];

export default defineLab({
  id: 'short-ledger',
  title: 'Incident: the ledger has been short since Tuesday',
  brief: `
    From finance: “Since Tuesday our ledger has been missing payments. We changed nothing.” From the fraud team: “Our
    checker went live on Tuesday. It works, though it seems to see fewer payments than we expected.”

    The tills publish to the topic exchange \`money\`. A payment’s routing key is any whose first word is \`payment\`.
    Finance’s program, \`ledger\`, is not yours to change. \`fraud.js\` is.

    Both programs must get every payment straight from the tills, and nothing but payments.`,
  hints: [
    'Run it, and follow a payment that the ledger missed. Who got it, and from which queue?',
    'Consumers of one queue take turns. To get a copy of its own, a service needs a queue of its own.',
    'There are two faults. With a new queue in place, compare the keys of the payments that still do not arrive with the binding: `*` is exactly one word.',
  ],
  data: (random) => {
    const keys = [...USUAL_KEYS, 'payment', `payment.${random.pick(['voucher', 'wallet'])}.online.retried`];
    const events = random.shuffle(keys).map((key) => ({ id: random.id('entry'), key }));
    return { events, payments: events.filter(({ key }) => key.startsWith('payment')) };
  },
  story: ({ events }) => [
    arrange('Finance sets up its side', [
      declareExchange('money', 'topic'),
      declareQueue('payments'),
      bindQueue('payments', 'money', 'payment.#'),
    ]),
    start(peer('ledger', [consume('payments')])),
    start('fraud'),
    run(peer('tills', [publish(events, { exchange: 'money', key: ({ key }) => key, everyMs: 100 })]), {
      label: 'The tills publish',
    }),
    waitUntilIdle({ withinMs: 2000 }),
  ],
  goals: [
    goal('ledger-whole', '`ledger` gets every payment', ({ program, queue, payments }) => [
      program('ledger').acked(payments, { noun }),
      queue('payments').received(payments, { noun }),
    ]),
    goal('all-checked', '`fraud` gets and acknowledges every payment, and nothing else', ({ program, payments }) => [
      program('fraud').acked(payments, { noun }),
      program('fraud').received(payments, { noun }),
    ]),
  ],
});
