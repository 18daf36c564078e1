import { expect } from '@playwright/test';
import { PNG } from '../studio/png.ts';
import { expectAccessibleFromTop } from '../support/accessibility.ts';
import { test } from '../support/other-people.ts';
import { api, newAssistant, newClass, newInstructor, takeSeat } from '../support/school.ts';
import { attemptQuestion, button, field } from '../support/site.ts';

const expectDrawn = (image) => expect(image).toHaveJSProperty('naturalWidth', 1);

test('a formula with maths and an image goes from the editor, by way of an assistant, to a student', {
  tag: '@thorough',
}, async ({ page, newPage }) => {
  await newInstructor(page);
  const { id: classId, seats } = await newClass(page, { course: 'exam-hall', students: ['Ada'] });
  const [assistant, student] = [await newPage(), await newPage()];
  await newAssistant(page, classId, assistant);
  await takeSeat(student, seats[0]);

  await page.goto('/bank');
  await expect(page.locator('link[href*="katex"]')).toHaveCount(0);
  await button(page, 'New question').click();
  await field(page, 'Type').selectOption('numeric');
  await field(page, 'Prompt').fill('Backlog of *.eu.* at **{{rate}}** a second, by $$L = \\lambda W$$?');
  await page
    .locator('input[accept="image/*"]')
    .setInputFiles({ name: 'queue.png', mimeType: 'image/png', buffer: PNG });
  await expect(field(page, 'Prompt')).toHaveValue(/!\[queue\]\(images\//);
  await button(page, 'Add parameter').click();
  await field(page, 'Parameter 1: name').fill('rate');
  await field(page, 'Parameter 1: values').fill('11 to 99');
  await field(page, 'Right answer').fill('rate * 60');
  await expectDrawn(page.getByRole('group', { name: 'As asked' }).getByRole('img', { name: 'queue' }));
  await button(page, 'Save question').click();
  await button(page, 'Share').click();
  await field(page, 'Messaging').selectOption('edit');
  await expect(page.getByText('Shared with the staff of Messaging.')).toBeAttached();

  await assistant.goto('/classes');
  await assistant.getByRole('link', { name: 'Question bank' }).click();
  await button(assistant, /^Edit: Backlog/).click();
  await field(assistant, 'Explanation').fill('It is $${{rate}} \\times 60$$.');
  await button(assistant, 'Save question').click();
  await expect(assistant.getByRole('heading', { name: 'Shared with me' })).toBeVisible();

  const plan = { items: [{ id: 'backlog', question: 'backlog-of-eu-at-rate-a-second-by-l' }] };
  const quiz = await api(page, 'POST', 'bank/quizzes', { course: 'exam-hall', title: 'Backlog', plan });
  const { id } = await api(page, 'POST', `classes/${classId}/assignments`, {
    ...{ title: 'Backlog', source: { kind: 'quiz', from: 'bank', id: quiz.id } },
    ...{ opensNow: true, rules: { release: { answers: 'submitted' } } },
  });
  await student.goto(`/assignments/${id}`);
  await button(student, 'Start').click();
  const asked = attemptQuestion(student, 1);
  await expect(asked).toContainText('Backlog of *.eu.* at');
  await expectDrawn(asked.getByRole('img', { name: 'queue' }));
  const fonts = () => student.evaluate(() => [...document.fonts].map(({ family, status }) => `${family} ${status}`));
  await expect.poll(fonts).toContain('KaTeX_Math loaded');
  await expectAccessibleFromTop(student);
  await asked.getByRole('textbox').fill(`${Number(await asked.locator('strong').textContent()) * 60}`);
  await button(student, 'Submit').click();
  await button(student, 'Submit now').click();
  await expect(asked).toContainText('Right.');
  await expect(asked.locator('.katex')).toHaveCount(2);
});
