// What students are told by the shipped labs, where a mistake's `says` is too short to pin it down.
import { expect, test } from 'vitest';
import { gradeLab } from '../../lib/grader/grade-lab.ts';
import { loadRuntime } from '../../lib/hosts/node/runtime.ts';
import { readSourceFolder } from '../../lib/hosts/node/source-folder.ts';

const LOSE_A_NODE = 'queue-types/labs/lose-a-node';

test.each([
  [LOSE_A_NODE, 'starter', 'still-trading', 'were refused by `shipments` and `ledger`, whose node was down.'],
  [
    LOSE_A_NODE,
    'starter',
    'replayed',
    'were out of reach in `shipments` and `ledger`: a classic queue lives on one node',
  ],
  // The stream took its copies, and the publishes were nacked all the same.
  [LOSE_A_NODE, 'attempts/classic-shipments', 'still-trading', 'were refused by `shipments`, whose node was down.'],
  ['message-ttl/labs/stale-quotes', 'starter', 'fresh-only', 'It had been published 65 seconds earlier.'],
])('%s: %s misses %s', async (folder, answer, id, why) => {
  const { default: lab } = await import(/* @vite-ignore */ `${process.cwd()}/content/rabbitmq/${folder}/lab.ts`);
  const files = await readSourceFolder(`content/rabbitmq/${folder}/${answer}`);
  const { goals } = await gradeLab({ lab }, { runtime: await loadRuntime(), files, seed: 1 });
  expect(goals.find((goal) => goal.id === id).why).toContain(why);
});
