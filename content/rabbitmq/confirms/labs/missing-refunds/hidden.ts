import { defineHidden, goal } from 'warren/lab';
import lab, { type Data, refundDay, restHandled, teamsServed } from './lab.ts';

const reshuffled = <Of extends Data>(data: Of): Of => ({ ...data, countries: data.countries.toReversed() });

export default defineHidden(lab, {
  story: (data) => refundDay(reshuffled(data)),
  goals: [
    goal<Data>('other-countries', 'It works when the teams take other countries', (context) => [
      ...restHandled(reshuffled(context)),
      ...teamsServed(reshuffled(context)),
    ]),
  ],
});
