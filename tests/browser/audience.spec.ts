import { randomUUID } from 'node:crypto';
import { expect, test } from '@playwright/test';
import { expectAccessible } from '../support/accessibility.ts';
import { api, newClass, newInstructor, takeSeat } from '../support/school.ts';
import { button, openLesson } from '../support/site.ts';

test('an author opens a copy to one class, whose progress follows, and withdraws a lesson', {
  tag: '@thorough',
}, async ({ page, browser, request }) => {
  const id = randomUUID().slice(0, 8);
  const [original, copy] = [`original-${id}`, `copy-${id}`];
  const lessonOf = (course) => `/courses/${course}/first-lesson`;
  const student = await (await browser.newContext()).newPage();
  await newInstructor(page, { isAuthor: true });
  await api(page, 'POST', 'studio', { id: original, title: original });
  const room = await newClass(page, { course: original, students: ['Ada'] });
  await takeSeat(student, room.seats[0]);
  expect((await student.request.get(lessonOf(original))).status()).toBe(404);

  await page.goto(`/studio/${original}`);
  await page.getByRole('link', { name: 'Audience and authors' }).click();
  await expect(button(page, 'Save audience')).toBeEnabled();
  await page.getByRole('radio', { name: /^Its classes The students/ }).check();
  await button(page, 'Save audience').click();
  await expect(page.getByText('The audience is saved.')).toBeVisible();
  await expectAccessible(page);

  await openLesson(student, lessonOf(original));
  // This stays in the browser, which must carry it.
  await student.route(`**/api/courses/${original}/**/progress`, (route) => route.abort());
  await button(student, /^Mark as/).click();

  await api(page, 'POST', 'studio', { id: copy, title: copy, from: original });
  await page.goto(`/teach/${room.id}/settings`);
  await expect(button(page, 'Copy class')).toBeEnabled();
  await page.getByLabel('Course', { exact: true }).selectOption(copy);
  await button(page, 'Save').click();
  await expect.poll(async () => (await student.request.get(lessonOf(copy))).status()).toBe(200);
  await student.goto(`/courses/${copy}`);
  await expect(student.getByText('You have finished every lesson')).toBeVisible();
  expect((await request.get(lessonOf(copy))).status()).toBe(404);

  await page.goto(`/studio/${copy}`);
  await button(page, 'Publish, unpublish or archive First lesson').click();
  await button(page, 'Archive').click();
  await expect(page.getByRole('heading', { name: 'Archived lessons' })).toBeVisible();
  await student.goto(lessonOf(copy));
  await expect(student.getByRole('heading', { name: 'Unroutable' })).toBeVisible();
  await button(page, 'Restore First lesson').click();
  await button(page, 'Restore and publish').click();
  await expect(page.getByRole('heading', { name: 'Archived lessons' })).toBeHidden();
  expect((await student.request.get(lessonOf(copy))).status()).toBe(200);
  await student.context().close();
});
