import { defineHidden, goal } from 'warren/lab';
import lab, { accepted, type Data, dayWithout, paid } from './lab.ts';

const withoutNode = (node: number) => ({
  story: (data: Data) => dayWithout(node, data),
  goals: [
    goal<Data>(`without-node-${node}`, `Payouts go on if node ${node} dies instead`, (context) => [
      accepted(context),
      paid(context),
    ]),
  ],
});

export default defineHidden(lab, withoutNode(2), withoutNode(3));
