import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { afterAll, expect } from 'vitest';
import { checkContent } from '../../lib/authoring/check-content.ts';
import { newCourse } from '../../lib/authoring/scaffold/scaffold.ts';
import { GraderPool } from '../../lib/hosts/pool/grader-pool.ts';
import { tempFolder } from '../support/temp-folder.ts';

export const LESSON = 'first-lesson/lesson.mdx';
export const LAB = 'first-lesson/labs/first-lab';

export const pool = new GraderPool({ size: 1 });
afterAll(() => pool.close());

export const scaffolded = () => newCourse(join(tempFolder(), 'my course'));

const LAB_CODE = `\
import { arrange, declareQueue, defineLab, goal, run } from 'warren/lab';

export default defineLab({
  id: 'first-lab',
  title: 'First lab',
  brief: 'Publish each order in \`input.json\`, as a persistent JSON message, to the queue \`orders\`, where it may wait for long. End only when the broker has confirmed them all.',
  hints: ['\`channel.sendToQueue\` takes the name of a queue and a \`Buffer\`.'],
  // The story is played many times, with a network and a disk up to this slow.
  timing: { networkMs: 20, diskMs: 500 },
  // The data differs by seed, so an answer cannot be hard-coded. The grader tries both ends of each range.
  data: (random, vary) => {
    const count = vary.integer('there are {} orders', 2, 40, 5);
    return { orders: random.orders(count, count) };
  },
  story: ({ orders }) => [arrange('Declare \`orders\`', [declareQueue('orders')]), run('send', { input: orders })],
  goals: [
    goal('sent', 'Every order is in \`orders\`', ({ queue, program, orders }) => [
      queue('orders').holds(orders, { noun: 'order' }),
      queue('orders').carries(orders, { deliveryMode: 2 }),
      queue('orders').keepsMessages(),
      program('send').awaitedEveryConfirm(),
    ]),
  ],
});
`;

/** The same course, with its lab as release 0.1.0 made it: all in lab.ts. */
export function scaffoldedWithCode() {
  const dir = scaffolded();
  rmSync(join(dir, LAB, 'lab.yaml'));
  writeFileSync(join(dir, LAB, 'lab.ts'), LAB_CODE);
  return dir;
}

export function replaceIn(dir, file, from, to) {
  const text = readFileSync(join(dir, file), 'utf8');
  expect(text).toContain(from);
  writeFileSync(join(dir, file), text.replace(from, to));
}

export async function remarksOn(dir, seeds = [1]) {
  const { remarks } = await checkContent(dir, { pool, cacheDir: tempFolder(), seeds });
  return remarks.map((remark) => ({ ...remark, file: relative(dir, remark.file).replaceAll('\\', '/') }));
}
