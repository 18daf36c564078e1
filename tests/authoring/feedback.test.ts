// What students are told by the shipped labs, where a mistake's `says` is too short to pin it down.
import { expect, test } from 'vitest';
import { describeGrade } from '../../lib/cli/report-text.ts';
import { importLab, loadLab } from '../../lib/content/labs/load-lab.ts';
import { gradeLab } from '../../lib/grader/grade-lab.ts';
import { loadRuntime } from '../../lib/hosts/node/runtime.ts';
import { labCacheDir } from '../../lib/hosts/node/settings.ts';
import { readSourceFolder } from '../../lib/hosts/node/source-folder.ts';

const LOSE_A_NODE = 'queue-types/labs/lose-a-node';

const filesOf = (folder, answer) => readSourceFolder(`content/rabbitmq/${folder}/${answer}`);

async function grade(folder, files) {
  const { lab } = await importLab(await loadLab(`content/rabbitmq/${folder}`, labCacheDir()));
  return gradeLab({ lab }, { runtime: await loadRuntime(), files, seed: 1 });
}

test.each([
  [LOSE_A_NODE, 'starter', 'still-trading', 'were refused by `shipments` and `ledger`, whose node was down.'],
  [LOSE_A_NODE, 'starter', 'replayed', '`ledger` could serve nobody: a classic queue lives on one node'],
  // The stream took its copies, and the publishes were nacked all the same.
  [LOSE_A_NODE, 'attempts/classic-shipments', 'still-trading', 'were refused by `shipments`, whose node was down.'],
  ['message-ttl/labs/stale-quotes', 'starter', 'fresh-only', 'It had been published 65 seconds earlier.'],
])('%s: %s misses %s', async (folder, answer, id, why) => {
  const { goals } = await grade(folder, await filesOf(folder, answer));
  expect(goals.find((goal) => goal.id === id).why).toContain(why);
});

test('a queue with no majority is the cause, told once, and the lab’s peers are not blamed', async () => {
  const folder = 'quorum-queues/labs/stalled-payouts';
  const report = await grade(folder, await filesOf(folder, 'starter'));
  const misses = report.goals.filter(({ met }) => !met);
  expect(misses.length).toBeGreaterThan(1);
  expect(misses[0].why).toMatch(/^`payouts` had no majority, so it could serve nobody/);
  const text = describeGrade(report);
  expect(text.match(/could serve nobody/g)).toHaveLength(1);
  expect(text).toContain(`The cause is the same as for “${misses[0].title}”.`);
  expect(text).not.toMatch(/never subscribed|stays connected/);
});

const PARCELS = 'first-message/labs/label-the-parcels';

async function labelWith(callback) {
  const starter = await filesOf(PARCELS, 'starter');
  const files = { ...starter, 'warehouse.js': `${starter['warehouse.js']}\nchannel.consume('orders', ${callback});` };
  const report = await grade(PARCELS, files);
  return { misses: report.goals.filter(({ met }) => !met), text: describeGrade(report, files) };
}

test('a wrong label draws no complaint about its ack', async () => {
  const { misses, text } = await labelWith(`(m) => {
    const { id, product, quantity } = JSON.parse(m.content);
    channel.sendToQueue('labels', Buffer.from(id + ': ' + quantity + 'x ' + product));
    channel.ack(m);
  }`);
  expect(misses[0].why).toMatch(/^A different body was published: `order-\d+: \dx .* differ only in spaces/);
  expect(text).not.toMatch(/acknowledged it before|too early/);
});

test.each([
  ['(m) => { JSON.parse(m.body); m.ack(); }', 'A message has no `body`'],
  ['(m) => { channel.ack(); }', '`ack` is not given its message'],
])('%s is told first: %s', async (callback, slip) => {
  const { misses, text } = await labelWith(callback);
  expect(misses[0].why.slice(0, slip.length)).toBe(slip);
  expect(text.split('\n')[0]).toBe(slip);
  expect(text).not.toContain('never acknowledged a message');
});
