import { expect, test } from 'vitest';
import { analysisOf } from '@/lib/classroom/analysis/analysis.ts';
import { withFreshSite } from '../../support/api.ts';
import { assign } from '../../support/assignments.ts';
import { sit } from '../../support/attempts.ts';
import { makeClass } from '../../support/classes.ts';

withFreshSite();

test('a question with parameters is shown with values, and says which', async () => {
  const made = await makeClass({ course: 'every-question', students: ['Ada'] });
  const quiz = await assign(made, { kind: 'quiz', from: 'lesson', id: 'self-check' });
  await sit(quiz, made.students[0]);
  const { items } = await analysisOf(quiz, {});
  expect(JSON.stringify(items.map(({ prompt, tallies }) => [prompt, tallies.map(({ text }) => text)]))).not.toContain(
    '{{',
  );
  const { prompt, example } = items.find((item) => item.example);
  expect(prompt).toContain(`${example.limit}`);
});
