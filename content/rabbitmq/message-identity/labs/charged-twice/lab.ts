import {
  advise,
  arrange,
  consume,
  declareQueue,
  defineLab,
  goal,
  labelOf,
  met,
  pause,
  peer,
  publish,
  run,
  start,
} from 'warren/lab';

type Charge = { payment: string; customer: string; cents: number };

const bodyOf = ({ customer, cents }: Charge) => ({ customer, cents });
const send = (charges: Charge[]) =>
  publish(charges.map(bodyOf), { key: 'payments', properties: (_, index) => ({ messageId: charges[index]?.payment }) });

const idOf = (item: unknown) => (item as Partial<Charge> | null)?.payment;

export default defineLab({
  id: 'charged-twice',
  alsoOn: '4.3',
  timing: { networkMs: 20, diskMs: 2000 },
  plays: 3,
  data: (random, vary) => {
    const charge = () => ({
      payment: random.id('pay'),
      customer: random.id('customer'),
      cents: random.integer(5, 90) * 100,
    });
    const [old, done, interrupted, resent, regular] = [charge(), charge(), charge(), charge(), charge()];
    const fresh = [resent, regular, { ...regular, payment: random.id('pay') }, ...random.list(1, 3, charge)];
    if (vary.sometimes('a new payment’s id is the start of an id in the ledger')) {
      fresh.push({ ...charge(), payment: old.payment.slice(0, -1) });
    }
    const held = random.shuffle([done, interrupted]);
    const mixed = random.shuffle([...fresh, resent, old]);
    const gap = vary.integer('{} other payments come between a payment and its repeat', 0, 120);
    const between = random.list(gap, gap, charge);
    const isDoubled = vary.sometimes('the shop sends every payment twice in a row');
    const lullMs = vary.duration('the shop sends a payment again {} later', 0, 2 * 3_600_000);
    return {
      ledger: [old, done],
      held,
      later: [
        ...(isDoubled ? [...held, ...mixed.flatMap((each) => [each, each])] : mixed),
        ...(gap > 0 ? [...between, regular, old] : []),
      ],
      late: lullMs > 0 ? [resent] : [],
      lullMs,
      due: [interrupted, ...fresh, ...between],
    };
  },
  story: ({ ledger, held, later, late, lullMs }) => [
    arrange(labelOf('declare'), [declareQueue('payments'), declareQueue('charges')]),
    run(peer('shop', [send(held)]), { label: labelOf('first-payments') }),
    run(peer('old-worker', [consume('payments', { settle: 'hold' })]), { label: labelOf('worker-dies') }),
    start(peer('shop', [send(later), pause(lullMs), send(late)]), {
      label: labelOf('bad-connection'),
    }),
    run('billing', { input: ledger.map(({ payment }) => payment), withinMs: 60_000 + lullMs + later.length * 500 }),
  ],
  goals: [
    goal('not-twice', ({ queue, ledger }) => {
      const expected = 'at most one charge for each payment';
      const charged = new Set<unknown>(ledger.map(({ payment }) => payment));
      for (const { item, copy } of queue('charges').arrivals) {
        const id = idOf(item);
        if (id !== undefined && charged.has(id)) {
          const where = ledger.some(({ payment }) => payment === id)
            ? 'was in the ledger already'
            : 'had been charged earlier in this run';
          return {
            met: false,
            expected,
            seen: `a second for \`${id}\``,
            why: `That payment ${where}.`,
            event: copy.began.id,
          };
        }
        charged.add(id);
      }
      return met(expected);
    }),
    goal('all-charged', ({ queue, due }) => [
      advise(
        queue('charges').holds(due, { noun: 'charge', allowDuplicates: true }),
        'Each message id that is not in the ledger is owed a charge.',
      ),
      queue('charges').keepsMessages(),
    ]),
    goal('settled', ({ program, held, later, late, due }) => [
      program('billing').acked([...held, ...later, ...late].map(bodyOf)),
      // Messages are told apart by body here, so this leaves out those that share one.
      program('billing').answeredBeforeAck(
        due
          .filter(
            ({ customer }) => [...held, ...later, ...late].filter((other) => other.customer === customer).length === 1,
          )
          .map(bodyOf),
        ({ customer }) => due.find((charge) => charge.customer === customer) ?? {},
        { noun: 'payment' },
      ),
    ]),
  ],
});
