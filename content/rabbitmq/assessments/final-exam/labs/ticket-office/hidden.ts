import { advance, checkpoint, defineHidden, goal, killNode, peer, run, startNode } from 'warren/lab';
import lab, { send, setUp } from './lab.ts';

export default defineHidden(lab, {
  story: ({ stale }) => [
    ...setUp(),
    killNode(2),
    run(peer('website', [send(stale)]), { withinMs: 5000 }),
    advance(5500),
    checkpoint('node-2-dead'),
    startNode(2),
    killNode(3),
  ],
  goals: [
    goal('any-node', ({ queue, stale }) => {
      const bodies = stale.map(({ body }) => body);
      return [
        queue('bookings.failed').at('node-2-dead').holds(bodies, { noun: 'booking' }),
        queue('bookings.failed').holds(bodies, { noun: 'booking' }),
        queue('bookings').isEmpty({ noun: 'booking' }),
      ];
    }),
  ],
});
