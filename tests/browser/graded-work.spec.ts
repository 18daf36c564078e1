import { expect } from '@playwright/test';
import { expectAccessible } from '../support/accessibility.ts';
import { MIDTERM, solutionOf } from '../support/exam-hall.ts';
import { LabOnPage } from '../support/lab-page.ts';
import { test } from '../support/other-people.ts';
import { letMinutesPass, recordOutage } from '../support/passing-time.ts';
import { api, newClass, newInstructor, takeSeat } from '../support/school.ts';
import { attemptQuestion, button, preferPlainEditor } from '../support/site.ts';

async function assigned(page, newPage, assignment) {
  const teacher = await newPage();
  await newInstructor(teacher);
  const made = await newClass(teacher, { course: 'exam-hall', students: ['Ada'] });
  await preferPlainEditor(page);
  await takeSeat(page, made.seats[0]);
  const { id } = await api(teacher, 'POST', `classes/${made.id}/assignments`, { ...assignment, opensNow: true });
  await page.goto(`/assignments/${id}`);
  return { teacher, id, classId: made.id, seat: made.seats[0] };
}

test('an assigned lesson is done on its own page', async ({ page, newPage }) => {
  const lesson = { title: 'Week 1', source: { kind: 'lesson', id: 'letters' } };
  const { teacher, id, classId } = await assigned(page, newPage, lesson);
  await page.getByRole('link', { name: /^Lab: / }).click();
  await expect(page).toHaveURL(/letters#lab-post-letter$/);
  const lab = await new LabOnPage(page).load();
  await expect(page.getByText('When you pass this lab here, it counts')).toBeVisible();
  await lab.editor.fill(solutionOf('letter')['send.js']);
  const graded = page.waitForResponse(
    (reply) => reply.url().endsWith('/submissions') && reply.request().method() === 'POST',
  );
  await lab.run();
  await graded;
  await page.goto(`/assignments/${id}`);
  await expect(page.getByRole('list', { name: 'What counts' })).toContainText(/Passed.*0 of 1 answered/);
  await expectAccessible(page);

  await api(page, 'POST', 'courses/exam-hall/quizzes/letters/answers', { id: 'a', question: 'holds', answer: false });
  await page.getByRole('link', { name: 'Work in the lesson' }).click();
  await expect(page.getByRole('status').first()).toHaveText('6 / 6');
  await teacher.goto(`/teach/${classId}/gradebook`);
  await expect(teacher.getByRole('row', { name: /Class mean/ })).toContainText('100.0%');
});

test('staff give time back after an outage, and a student who is then removed is told', { tag: '@thorough' }, async ({
  page,
  newPage,
}) => {
  const quiz = {
    title: 'Midterm',
    source: MIDTERM,
    rules: { timeLimitMinutes: 30, release: { answers: 'submitted' } },
  };
  const { teacher, id, classId, seat } = await assigned(page, newPage, quiz);
  await button(page, 'Start').click();
  await attemptQuestion(page, 1).getByLabel('An exchange').check();
  await expect(attemptQuestion(page, 1)).toContainText('Saved');
  await recordOutage(10, id);
  await letMinutesPass(31, id);
  await expect(page.getByText('The site was down')).toBeVisible();
  await expect(page.getByText('An exchange')).toBeHidden();

  await teacher.goto(`/teach/${classId}`);
  await teacher.getByText('1 student lost time').click();
  await expectAccessible(teacher);
  await button(teacher, 'Give the time back').click();
  await expect(teacher.getByText('The site was down')).toBeHidden();
  await expect(attemptQuestion(page, 1).getByLabel('An exchange')).toBeChecked();
  await expect(page.locator('[data-countdown]')).toHaveText(/^[89]:\d\d$/);

  await api(teacher, 'DELETE', `classes/${classId}/seats/${seat.id}`);
  await page.reload();
  await expect(page.getByText('Staff have removed you')).toBeVisible();
});
