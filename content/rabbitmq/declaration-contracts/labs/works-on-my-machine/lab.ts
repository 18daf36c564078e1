import { arrange, consume, declareQueue, defineLab, goal, peer, publish, run } from 'warren/lab';

export const receiptFor = ({ id }: { id: string }) => `receipt for ${id}`;

interface Morning {
  payments: object[];
  hasCrashed: boolean;
}

/** The same morning, wherever the billing team has given its queue these arguments. */
export const morning = ({ payments, hasCrashed }: Morning, args: Record<string, number>) => [
  arrange('Billing’s queue has a backlog', [
    declareQueue('payments', { arguments: args }),
    declareQueue('receipts'),
    publish(payments, { key: 'payments' }),
    ...(hasCrashed ? [consume('payments', { count: 2, settle: 'hold' })] : []),
  ]),
  run('receipts', { withinMs: 3000 + 250 * payments.length }),
  run(peer('billing', [declareQueue('payments', { arguments: args })]), { label: 'The billing service restarts' }),
];

export default defineLab({
  id: 'works-on-my-machine',
  title: 'Incident: it works on my machine',
  brief: `
    From your team: “The receipt service passes every test on my laptop, against a fresh broker. In staging it exits as
    soon as it starts, and payments are piling up.”

    \`receipts.js\` takes payments from \`payments\`, and publishes \`receipt for payment-17\` to \`receipts\` for each.
    The queue \`payments\` belongs to the billing team, who set it up in every environment.

    The story here is staging. Make the service work in it, with no payment lost even if it crashes. The same file will
    then go to production, which you cannot look at first.`,
  hints: [
    'Run it, and read the broker’s error from the end. What is `current`, and what was `received`?',
    'You could copy staging’s value. But who decides that value, and is it the same everywhere?',
    'A service that does not own a queue should not describe it. Check that it exists, with a passive declaration, and consume.',
  ],
  timing: { networkMs: 20, diskMs: 500 },
  plays: 2,
  data: (random, vary) => {
    const more = vary.integer('{} more payments have piled up', 0, 120);
    return {
      payments: random.list(4 + more, 7 + more, () => ({ id: random.id('payment'), cents: random.integer(100, 9000) })),
      hasCrashed: vary.sometimes('the service crashed earlier, while it held two payments'),
    };
  },
  story: (data) => morning(data, { 'x-max-length': 5000 }),
  goals: [
    goal('receipts-sent', 'Every payment gets a receipt', ({ program, queue, payments }) => [
      program('receipts').acked(payments, { noun: 'payment' }),
      queue('receipts').holds(payments.map(receiptFor), { noun: 'receipt' }),
      program('receipts').answeredBeforeAck(payments, receiptFor, { noun: 'payment' }),
      queue('receipts').keepsMessages(),
    ]),
    goal('billing-unharmed', 'Billing finds its queue as it left it', ({ queue, program }) => [
      queue('payments').wasKept(),
      program('billing').ranCleanly(),
    ]),
  ],
});
