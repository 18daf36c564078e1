import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page, test } from '@playwright/test';
import { findChromium } from '../../scripts/setup/browsers.mjs';
import { sendThroughCrash } from '../lti/crash.ts';
import { Platform, students, TEACHER } from '../lti/platform.ts';
import { expectAccessible } from '../support/accessibility.ts';
import { MIDTERM } from '../support/exam-hall.ts';
import { api, signInAsAdministrator } from '../support/school.ts';
import { button, field } from '../support/site.ts';

// The LMS is at 127.0.0.1 and Warren at localhost, which are different sites.
test.use({ launchOptions: { executablePath: findChromium(), args: ['--test-third-party-cookie-phaseout'] } });

async function windowFrom(page: Page, opener: ReturnType<typeof button>) {
  const opened = page.context().waitForEvent('page');
  await opener.click();
  return opened;
}

test('with third-party cookies blocked, an LMS registers, links a class, places a test and gets its score', async ({
  page,
  context,
  baseURL,
}) => {
  const [lms, [student]] = [await new Platform('moodle').start(), students(1)];
  const course = lms.addCourse([TEACHER, student]);
  const frame = page.frameLocator('iframe');
  lms.tool.origin = baseURL;
  try {
    await signInAsAdministrator(page);
    await page.goto('/administration/lms');
    await button(page, 'Make a registration link').click();
    await page.goto(lms.registering(await page.getByLabel('Registration link').inputValue()));
    await expect(page.getByRole('heading', { name: 'Warren is registered' })).toBeVisible();
    await context.clearCookies();

    await page.goto(`${lms.origin}/frame/${course.id}?user=${TEACHER.id}`);
    await button(frame.locator('main'), 'No, I am new here').click();
    await field(frame.locator('main'), 'Course').selectOption('exam-hall');
    await button(frame.locator('main'), 'Link the class').click();
    const teacher = await windowFrom(page, button(frame.locator('main'), 'Open the class'));
    await teacher.waitForURL('**/teach/*');
    const path = `classes/${teacher.url().split('/').at(-1)}`;
    const { id } = await api(teacher, 'POST', `${path}/assignments`, {
      source: MIDTERM,
      title: 'Test',
      opensNow: true,
    });
    await page.reload();
    await field(frame.locator('main'), 'Test').check();
    await button(frame.locator('main'), 'Place 1 link').click();
    await expect(frame.getByText('Placed.', { exact: true })).toBeVisible();
    const teachersCookies = await context.cookies();

    await page.goto(`${lms.origin}/frame/${course.id}?user=${student.id}&link=0`);
    const own = await windowFrom(page, button(frame.locator('main'), 'Open Warren'));
    await own.waitForURL(`**/assignments/${id}`);
    await expect(own.getByRole('link', { name: `Account: ${student.name}` })).toBeVisible();
    const attempt = await api(own, 'POST', `assignments/${id}/attempts`, { number: 1 });
    await api(own, 'POST', `attempts/${attempt.id}/submit`, {});

    await context.addCookies(teachersCookies);
    await teacher.getByRole('link', { name: 'LMS', exact: true }).click();
    await button(teacher, 'Sync now').click();
    await expect.poll(() => course.book.points('Test')).toEqual({ [student.id]: 0 });
    await expect(teacher.getByText('1 sent')).toBeVisible();
    await expectAccessible(teacher);
  } finally {
    lms.stop();
  }
});

test('300 students’ scores each end up right, though the LMS fails and Warren is killed', async () => {
  const dir = test.info().outputPath('data');
  mkdirSync(dir, { recursive: true });
  const { openSqlite } = await import('../../lib/db/sqlite.ts');
  await sendThroughCrash({ WARREN_DATA: dir, DATABASE_URL: '' }, () => openSqlite(join(dir, 'warren.db')));
});
