import { defineHidden, goal } from 'warren/lab';
import lab, { morning, receiptFor } from './lab.ts';

export default defineHidden(lab, {
  story: (data) => morning(data, { 'x-max-length': 80_000 + data.payments.length, 'x-max-length-bytes': 64_000_000 }),
  goals: [
    goal('production', 'It works in production too', ({ queue, payments }) => [
      queue('receipts').holds(payments.map(receiptFor), { noun: 'receipt' }),
      queue('payments').wasKept(),
    ]),
  ],
});
