import { resolve } from 'node:path';
import { expect, test } from '@playwright/test';
import { readCourse } from '../../lib/content/course.ts';
import { shippedLabs } from '../support/browser-runs.ts';
import { LabOnPage } from '../support/lab-page.ts';
import { enter, newAccount, openLesson, preferPlainEditor } from '../support/site.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('a student finishes every lab with its solution, and completes the course', async ({ page }) => {
  test.setTimeout(720_000);
  const course = readCourse(resolve('content/rabbitmq'));
  const labs = await shippedLabs();
  await preferPlainEditor(page);
  await enter(page, 'sign-up', newAccount());

  for (const lesson of course.lessons.filter(({ reference }) => !reference)) {
    expect(lesson.labIds, lesson.id).not.toEqual([]);
    await openLesson(page, lesson.href);
    for (const [index, id] of lesson.labIds.entries()) {
      const { starter, solution } = labs.find(({ outline }) => outline.id === id);
      const lab = await new LabOnPage(page, index).load();
      for (const [file, text] of Object.entries(solution).filter(([name, own]) => own !== starter[name])) {
        await lab.tab(file).click();
        await lab.editor.fill(text);
      }
      await lab.run();
      await expect(lab.verdict, id).toContainText('Lab passed.');
    }
    const saved = page.waitForResponse((reply) => reply.request().postData()?.includes('"completed":true') === true);
    await page.getByRole('button', { name: 'Mark as complete' }).click();
    await saved;
  }

  await page.goto(course.href);
  await expect(page.getByText('You have finished every lesson.')).toBeVisible();
  const { passedLabs } = await (await page.request.get('/api/progress')).json();
  expect(Object.keys(passedLabs)).toHaveLength(course.lessons.flatMap(({ labIds }) => labIds).length);
});
