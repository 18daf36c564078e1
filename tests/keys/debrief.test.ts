import { expect, test } from 'vitest';
import { assign } from '../support/assignments.ts';
import { sit } from '../support/attempts.ts';
import { makeClass } from '../support/classes.ts';
import { releasing, review, withEmptySite } from './setting.ts';

withEmptySite();

const LAB = 'stalled-payouts';
const DEBRIEF = 'With two members it needs both';

test.each([
  ['held', false],
  ['submitted', true],
])('a debrief goes only where the solution does, which is %s', async (when, isShown) => {
  const taught = await makeClass({ course: 'rabbitmq', students: ['Ada'] });
  const [ada] = taught.students;
  const assignment = await assign(taught, { kind: 'lab', course: 'rabbitmq', id: LAB }, { rules: releasing(when) });
  const assigned = `assignments/${assignment.id}/versions/${assignment.snapshot}/labs/${LAB}`;
  const tells = (value) => JSON.stringify(value).includes(DEBRIEF);
  const told = () =>
    Promise.all(
      [assigned, `courses/rabbitmq/labs/${LAB}`].map(async (lab) => tells((await ada('GET', `${lab}/solution`)).body)),
    );
  expect(await told()).toEqual([false, false]);
  const attempt = await sit(assignment, ada);
  expect(await told()).toEqual([isShown, isShown]);
  expect(tells(await review(ada, attempt))).toBe(false);
});
