import { defineHidden, goal } from 'warren/lab';
import lab, { tradeThroughLossOf } from './lab.ts';

// The public story kills node 1, which a classic queue on another node would get through.
export default defineHidden(
  lab,
  {
    story: ({ before, after }) => tradeThroughLossOf(2, before, after),
    goals: [
      goal('without-node-2', 'Every order is shipped if node 2 dies instead', ({ program, before, after }) =>
        program('packer').acked([...before, ...after], { noun: 'order' }),
      ),
    ],
  },
  {
    story: ({ before, after }) => tradeThroughLossOf(3, before, after),
    goals: [
      goal('without-node-3', 'Every order is shipped if node 3 dies instead', ({ program, before, after }) =>
        program('packer').acked([...before, ...after], { noun: 'order' }),
      ),
    ],
  },
);
