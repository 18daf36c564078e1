import { resolve } from 'node:path';
import { expect } from '@playwright/test';
import { readCourse } from '../../lib/content/course.ts';
import { shippedLabs } from './browser-runs.ts';
import { LabOnPage } from './lab-page.ts';
import { api } from './school.ts';
import { enter, newAccount, openLesson, preferPlainEditor } from './site.ts';

/** A new student solves the labs of one lesson in `every`, only marks the others as complete, and finishes the course. */
export async function takeCourse(page, { every }) {
  const course = readCourse(resolve('content/rabbitmq'));
  const labs = await shippedLabs();
  await preferPlainEditor(page);
  await enter(page, 'sign-up', newAccount());

  const lessons = course.lessons.filter(({ reference }) => !reference);
  const worked = lessons.filter((_, index) => index % every === 0);
  for (const lesson of lessons) {
    expect(lesson.labIds, lesson.id).not.toEqual([]);
    if (!worked.includes(lesson)) {
      await api(page, 'PATCH', `courses/${course.id}/lessons/${lesson.id}/progress`, { completed: true });
      continue;
    }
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
  expect(Object.keys(passedLabs)).toHaveLength(worked.flatMap(({ labIds }) => labIds).length);
}
