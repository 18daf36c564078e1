import { expect, test } from '@playwright/test';
import { expectAccessibleFromTop } from '../support/accessibility.ts';
import { newClass, newInstructor, signInAsAdministrator, takeSeat } from '../support/school.ts';
import { button, enter, field, newAccount, submitAccountForm } from '../support/site.ts';

test('the administrator disables a leaver, takes over their class, erases its cohort and sets a contact', async ({
  page,
  request,
}) => {
  const leaver = await newInstructor(request, { name: 'Test Leaver' });
  const title = `Class of ${leaver.login}`;
  const { seats } = await newClass(request, { title, students: ['Ada'] });
  await takeSeat(request, seats[0]);
  await signInAsAdministrator(page);
  await page.goto('/administration/accounts');
  await field(page, 'Search accounts').fill(leaver.login);
  await expect(page.getByRole('row')).toHaveCount(2);
  await page.getByRole('link', { name: 'Test Leaver' }).click();
  await button(page, 'Disable…').click();
  await button(page, 'Disable').click();
  await expect(button(page, 'Enable')).toBeVisible();
  await expectAccessibleFromTop(page);
  await field(page, 'Who takes over').fill('administrator');
  await button(page, 'Hand over').click();
  await expect(page.getByText('Handed 1 class over')).toBeVisible();

  await page.goto(`/administration/classes?q=${leaver.login}`);
  await page.getByRole('link', { name: `Erase ${title}` }).click();
  await button(page, 'Archive the class').click();
  await field(page, 'Type the class’s title').fill(title);
  await expectAccessibleFromTop(page);
  await button(page, 'Erase for good').click();
  await expect(page.getByText('The class has been erased.')).toBeVisible();
  expect((await request.get('/api/progress')).status()).toBe(401);

  await page.goto('/administration');
  await expect(button(page, 'Save both')).toBeEnabled();
  await field(page, 'Contact').fill('<b>Write</b> to it@example.edu.');
  await button(page, 'Save both').click();
  await expect(page.getByText('Saved.', { exact: true })).toBeVisible();
  await page.getByRole('contentinfo').getByRole('link', { name: 'Contact' }).click();
  await expect(page.getByText('<b>Write</b>').getByRole('link')).toHaveAttribute('href', 'mailto:it@example.edu');
});

test('a student chooses a session that ends with the browser, changes their name and downloads their data', async ({
  page,
  request,
}) => {
  const account = newAccount();
  await enter({ request }, 'sign-up', account);
  const short = page.getByRole('checkbox', { name: 'Sign me out when this browser closes' });
  await page.goto('/account');
  await short.check();
  await submitAccountForm(page, 'Sign in', account);
  await field(page, 'Name').fill('Ada King');
  await expect(short).toBeChecked();
  const cookies = await page.context().cookies();
  expect(cookies.find(({ name }) => name.endsWith('.session_token')).expires).toBe(-1);
  await button(page, 'Change name').click();
  await expect(page.getByRole('link', { name: 'Account: Ada King' })).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download my data').click()]);
  expect(download.suggestedFilename()).toBe(`warren-${account.login}.json`);
});
