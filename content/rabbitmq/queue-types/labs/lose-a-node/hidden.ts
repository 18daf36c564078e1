import { defineHidden, goal, type Order } from 'warren/lab';
import lab, { tradeThroughLossOf } from './lab.ts';

type Data = { before: Order[]; after: Order[] };

const withoutNode = (node: number) => ({
  story: ({ before, after }: Data) => tradeThroughLossOf(node, before, after),
  goals: [
    goal<Data>(`without-node-${node}`, `Trade goes on if node ${node} dies instead`, ({ program, before, after }) => [
      program('shop').hadConfirmed([...before, ...after], { noun: 'order' }),
      program('packer').acked([...before, ...after], { noun: 'order' }),
    ]),
  ],
});

// The public story kills node 1, which a queue kept only on another node would get through.
export default defineHidden(lab, withoutNode(2), withoutNode(3));
