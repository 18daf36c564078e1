import { defineHidden, goal } from 'warren/lab';
import lab, { allPacked, type Data, shiftWithout } from './lab.ts';

const withoutNode = (node: number) => ({
  story: (data: Data) => shiftWithout(node, data),
  goals: [goal<Data>(`without-node-${node}`, `Packing goes on if node ${node} dies instead`, allPacked)],
});

export default defineHidden(lab, withoutNode(2), withoutNode(3));
