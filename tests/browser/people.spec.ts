import { expect } from '@playwright/test';
import { expectAccessible } from '../support/accessibility.ts';
import { test } from '../support/other-people.ts';
import { api, newClass, newInstructor, signInAsAdministrator, takeSeat } from '../support/school.ts';
import { button, COURSE, LESSON, newAccount, PHONE, submitAccountForm } from '../support/site.ts';

const CANVAS = `Student,ID,SIS User ID,SIS Login ID,Section
    Points Possible,,,,
"Lovelace, Ada",501,000123,alove,Tuesday
"Müller, Zoë",502,000124,zmuller,Thursday
"Turing, Alan",503,1.2E+11,aturing,Tuesday`;

const press = (page, name) => button(page, name).click();

test('an invited instructor imports a roster, and students join by code and by link', async ({ page, newPage }) => {
  const [teacher, ada, zoe] = [await newPage(), await newPage(PHONE), await newPage()];
  await signInAsAdministrator(page);
  await page.goto('/administration');
  await expect(button(page, 'Make a link')).toBeEnabled();
  await page.getByLabel('Invite an instructor by link').fill('Test Instructor');
  await press(page, 'Make a link');
  await teacher.goto(await page.getByLabel('Invitation link').inputValue());
  await expectAccessible(page);
  await submitAccountForm(teacher, 'Accept the invitation', newAccount());

  await press(teacher, 'New class');
  await teacher.getByLabel('Title').fill('Messaging');
  await press(teacher, 'Create class');
  await teacher.getByRole('link', { name: 'Import a roster' }).click();
  await expect(teacher.getByLabel('Roster file')).toBeEnabled();
  await teacher
    .getByLabel('Roster file')
    .setInputFiles({ name: 'grades.csv', mimeType: 'text/csv', buffer: Buffer.from(CANVAS, 'latin1') });
  await teacher.getByRole('radio', { name: /Müller, Zoë.*windows-1252/ }).check();
  await expect(teacher.getByRole('table', { name: 'Bad rows' })).toContainText('rounded the id');
  await expectAccessible(teacher);
  await teacher.getByLabel('Student id').selectOption('ID');
  await expect(teacher.getByText('3 new.')).toBeVisible();
  await press(teacher, 'Save roster');

  await press(teacher, 'Müller, Zoë');
  await press(teacher, 'Show the personal link');
  await zoe.goto(await teacher.getByLabel('Personal link').inputValue());
  await submitAccountForm(zoe, 'Join the class', newAccount());
  await expect(zoe.getByRole('heading', { name: 'Messaging', level: 1 })).toBeVisible();

  await teacher.keyboard.press('Escape');
  await teacher.getByRole('link', { name: 'Invite students' }).click();
  await expect(teacher.getByText('The site listens only on loopback')).toContainText('--host 0.0.0.0');
  await ada.goto(await teacher.getByLabel('A link with the code').inputValue());
  await ada.getByLabel('Student id').fill('alove');
  await ada.getByLabel('Your name').fill('Ada Lovelace');
  await submitAccountForm(ada, 'Ask to join', newAccount());
  await expect(ada.getByText('Waiting for approval')).toBeVisible();

  await teacher.getByRole('navigation', { name: 'Class' }).getByRole('link', { name: 'Roster' }).click();
  await expect(teacher.getByText('The id and the name match.')).toBeVisible();
  await expectAccessible(teacher);
  await press(teacher, 'Approve 1');
  await expect(teacher.getByText('2 of 3 students joined.')).toBeVisible();
  await ada.reload();
  await expect(ada.getByRole('link', { name: 'Messaging' })).toBeVisible();
});

test('a dated lesson leaves the students’ course, and a reset link lets one back in', { tag: '@thorough' }, async ({
  page,
  newPage,
}) => {
  await newInstructor(page);
  const { id, seats } = await newClass(page, { course: 'field-guide', students: ['Ada'] });
  const ada = await newPage();
  await takeSeat(ada, seats[0]);

  await page.goto(`/teach/${id}/lessons`);
  const row = page.getByRole('listitem').filter({ has: page.locator(`a[href="${LESSON}"]`) });
  await row.getByRole('combobox').selectOption('dated');
  await row.getByLabel('opens').fill('2099-03-08T02:30');
  await expect(row).toContainText('skip this time');
  await row.getByLabel('opens').first().fill('2099-11-01T01:30');
  await row.getByLabel('Which one?').selectOption({ index: 1 });
  await press(page, 'Save changes');
  await expect(page.getByText('Saved.', { exact: true })).toBeVisible();
  await expectAccessible(page);

  await ada.goto((await api(page, 'POST', `classes/${id}/seats/${seats[0].id}/reset-link`)).link);
  await ada.getByLabel('New password').fill('battery staple');
  await press(ada, 'Set password and sign in');
  await expect(ada.getByRole('heading', { name: 'Your classes' })).toBeVisible();
  await ada.goto(LESSON);
  await expect(ada.getByRole('main')).toContainText('opens this lesson on Sun 1 Nov 2099, 01:30 EST');
  await ada.goto(`${COURSE}/first-steps`);
  await expect(ada.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(ada.locator(`nav a[href="${LESSON}"]`)).toHaveCount(0);
});
