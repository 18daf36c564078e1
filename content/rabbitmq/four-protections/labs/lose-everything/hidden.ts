import { defineHidden, goal } from 'warren/lab';
import lab, { type Data, disaster, rebuilt } from './lab.ts';

// Definitions typed in from one run's picture do not fit this one.
const nextYear = <Of extends Data>(data: Of): Of => ({ ...data, desk: `${data.desk}-b`, limit: data.limit + 50 });

export default defineHidden(lab, {
  story: (data) => disaster(nextYear(data)),
  goals: [
    goal<Data>('other-definitions', 'It works after the definitions have changed', (context) =>
      rebuilt(nextYear(context)),
    ),
  ],
});
