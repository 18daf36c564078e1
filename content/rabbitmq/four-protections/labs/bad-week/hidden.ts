import { defineHidden, goal } from 'warren/lab';
import lab, { type Data, paymentsKept, pricesForgotten, week } from './lab.ts';

// Another node catches a queue that only dodged node 1. No pause catches prices that expire in time for the restart.
const withoutNode = (node: number) => ({
  story: (data: Data) => week(data, node, 1),
  goals: [
    goal<Data>(`without-node-${node}`, `It works in a week when node ${node} dies`, (context) => [
      ...paymentsKept(context),
      ...pricesForgotten(context),
    ]),
  ],
});

export default defineHidden(lab, withoutNode(2), withoutNode(3));
