import { expect, test } from 'vitest';
import { visitor, withFreshSite } from '../support/api.ts';
import { assign } from '../support/assignments.ts';
import { makeClass } from '../support/classes.ts';

withFreshSite();

test('the Python solution of an assigned lab is withheld from all but staff', async () => {
  const school = await makeClass({ students: ['Ada'] });
  const askers = [visitor(), school.students[0], school.instructor];
  const ask = (path) => Promise.all(askers.map((who) => who('GET', `courses/workbench/labs/keep-orders/${path}`)));
  const areSolved = (answers) => answers.map(({ body }) => JSON.stringify(body).includes('delivery_mode=2'));
  expect(areSolved(await ask('python/solution'))).toEqual([true, true, true]);

  await assign(school, { kind: 'lab', id: 'keep-orders' });
  const answers = await ask('python/solution');
  expect(answers.map(({ status }) => status)).toEqual([403, 403, 200]);
  expect(areSolved(answers)).toEqual([false, false, true]);
  expect(areSolved(await ask('python'))).toEqual([false, false, false]);
});
