import {
  advise,
  arrange,
  bindQueue,
  consume,
  declareExchange,
  declareQueue,
  defineLab,
  goal,
  labelOf,
  pause,
  peer,
  publish,
  run,
  start,
  waitUntilIdle,
} from 'warren/lab';

const noun = 'payment';
const USUAL_KEYS = ['payment.card', 'payment.cash', 'payment.card.abroad', 'payment.card', 'payout.bank'];
const ODD_KEYS = ['payments.card', 'refund.payment', 'refund.payment.card', `payment${'.retried'.repeat(12)}`];
const NO_LIMITS = { messageTtlMs: undefined, maxLength: undefined, maxLengthBytes: undefined };

export default defineLab({
  id: 'short-ledger',
  alsoOn: '4.3',
  timing: { networkMs: 20, diskMs: 500 },
  plays: 3,
  data: (random, vary) => {
    const keys = [...USUAL_KEYS, 'payment', `payment.${random.pick(['voucher', 'wallet'])}.online.retried`];
    if (vary.sometimes('the tills use some unusual keys')) keys.push(...ODD_KEYS, `payment.${random.id('method')}`);
    const entry = (key: string) => ({ id: random.id('entry'), key });
    const events = random.shuffle(keys).map(entry);
    const more = vary.integer('{} more payments come all at once', 0, 120);
    const rush = random.list(more, more, () => entry('payment.card'));
    return {
      events,
      rush,
      payments: [...events, ...rush].filter(({ key }) => key.split('.')[0] === 'payment'),
      lullMs: vary.duration('the tills are quiet for the first {}', 0, 600_000),
    };
  },
  story: ({ events, rush, lullMs }) => [
    arrange(labelOf('set-up'), [
      declareExchange('money', 'topic'),
      declareQueue('payments'),
      bindQueue('payments', 'money', 'payment.#'),
    ]),
    start(peer('ledger', [consume('payments')])),
    start('fraud'),
    run(
      peer('tills', [
        pause(lullMs),
        publish(events, { exchange: 'money', key: ({ key }) => key, everyMs: 100 }),
        publish(rush, { exchange: 'money', key: ({ key }) => key }),
      ]),
      {
        label: labelOf('tills-publish'),
        withinMs: lullMs + 60_000,
      },
    ),
    waitUntilIdle({ withinMs: 4000 + 1000 * rush.length + lullMs / 10 }),
  ],
  goals: [
    goal('ledger-whole', ({ program, queue, payments }) => [
      program('ledger').acked(payments, { noun }),
      queue('payments').received(payments, { noun }),
    ]),
    goal('all-checked', ({ program, queue, history, payments }) => [
      program('fraud').acked(payments, { noun }),
      program('fraud').received(payments, { noun }),
      ...[...history.queues.values()]
        .filter(({ began, ended }) => began.actor === 'fraud' && !ended)
        .map(({ info }) => advise(queue(info.name).has(NO_LIMITS), 'If `fraud` fell behind, it would miss payments.')),
    ]),
  ],
});
