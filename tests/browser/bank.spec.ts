import { expect, test } from '@playwright/test';
import { expectAccessible, expectAccessibleFromTop } from '../support/accessibility.ts';
import { api, newInstructor } from '../support/school.ts';
import { answer, button, enter, field, openLesson, PHONE, question } from '../support/site.ts';

const saved = (page) => expect(page.getByText('Saved', { exact: true })).toBeVisible();

test('an instructor writes, copies and imports questions, pools them and previews the quiz', {
  tag: '@thorough',
}, async ({ page }) => {
  await newInstructor(page);
  await page.goto('/bank');
  await button(page, 'New quiz').click();
  await field(page, 'Title').fill('Week 2');
  await field(page, 'Course').selectOption('every-question');
  await button(page, 'Create quiz').click();
  await page.waitForURL(/quizzes/);

  await button(page, 'New question').click();
  await field(page, 'Type').selectOption('predict');
  await button(page, 'Save question').click();
  await expect(page.getByText('The prompt must not be empty.')).toBeVisible();
  await field(page, 'Prompt').fill('What is {{n}} squared?');
  await field(page, 'Program').fill('console.log({{n}} ** 2);');
  await button(page, 'Add parameter').click();
  await field(page, 'Parameter 1: name').fill('n');
  await field(page, 'Parameter 1: values').fill('12');
  await page.getByRole('checkbox', { name: 'Show answers' }).check();
  await expect(page.getByText('Right answer: 144')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Save question').click();
  await expect(page.getByText('could copy a predict program')).toBeVisible();

  await button(page, 'Add questions').click();
  await page.getByRole('radio', { name: 'The course' }).check();
  await page.getByRole('searchbox').fill('redeclaring');
  await button(page, /^Add: Which code/).click();
  await page.keyboard.press('Escape');
  const items = page.getByRole('list', { name: 'Questions in this quiz' }).getByRole('listitem');
  await expect(items.nth(1)).toContainText('Answer is public');
  await button(items.nth(1), /Copy to my bank and edit/).click();
  await field(page, 'Prompt').fill('Which reply code follows?');
  await button(page, 'Save question').click();
  await expect(items.nth(1)).toContainText('Which reply code follows?');
  await expect(items.nth(1)).not.toContainText('Answer is public');

  await button(page, 'Import').click();
  await field(page, 'File').setInputFiles('tests/fixtures/import/routing.gift');
  await expect(page.getByRole('group', { name: 'What cannot be carried over' })).toContainText('Line 33Left out');
  await button(page, /^Add 8 questions/).click();
  await expect(items).toHaveCount(10);

  await field(page, 'Name of a new pool').fill('Warm up');
  await button(page, 'Add pool').click();
  for (const number of [3, 4, 5]) await field(page, `Pool of question ${number}`).selectOption('warm-up');
  await saved(page);
  await page.reload();
  await expect(page.getByText('each student gets 8 questions, worth 8 points')).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Preview').click();
  const pooled = page.getByRole('group', { name: 'Question 3 of 8' }).locator('p').nth(1);
  const first = await pooled.innerText();
  await expect(async () => {
    await button(page, 'Another student').click();
    await expect(page.getByText(/^Seed/)).toBeVisible();
    expect(await pooled.innerText()).not.toBe(first);
  }).toPass({ intervals: [0] });
});

test('a second tab cannot silently overwrite a question or a quiz', { tag: '@thorough' }, async ({ page, context }) => {
  await newInstructor(page);
  const written = { id: 'q', type: 'true-false', prompt: 'First wording', answer: true };
  await api(page, 'POST', 'bank/questions', { question: written });
  const quiz = { course: 'every-question', title: 'Quiz', plan: { items: [{ id: 'q', question: 'q' }] } };
  const { id } = await api(page, 'POST', 'bank/quizzes', quiz);
  // Without this, a tab that gets the focus catches up before it can be edited.
  await context.addInitScript(() => addEventListener('focus', (event) => event.stopImmediatePropagation()));
  const other = await context.newPage();
  for (const tab of [page, other]) await tab.goto(`/bank/quizzes/${id}`);

  await field(page, 'Title').fill('Renamed');
  await saved(page);
  await field(other, 'Points for question 1').fill('5');
  await expect(field(other, 'Title')).toHaveValue('Renamed');
  await field(page, 'Title').fill('From the first tab');
  await expect(field(page, 'Points for question 1')).toHaveValue('5');
  await saved(page);
  await field(other, 'Title').fill('Quiz');
  await expect(other.getByText('That version is called “From the first tab”')).toBeVisible();
  await button(other, 'Save mine as a copy').click();
  await expect(other.getByRole('heading', { name: 'Quiz (copy)' })).toBeVisible();
  await expect(other.getByText('worth 5 points')).toBeVisible();

  for (const tab of [page, other]) await button(tab, 'Edit question 1').click();
  await field(page, 'Prompt').fill('Second wording');
  await button(page, 'Save question').click();
  await saved(page);
  await field(other, 'Prompt').fill('Third wording');
  await button(other, 'Save question').click();
  await button(other, 'Save mine as a new question').click();
  await expect(other.getByRole('list', { name: 'Questions in this quiz' })).toContainText('Third wording');
  await page.goto('/bank');
  await expect(page.getByRole('list', { name: 'My questions' })).toContainText(/Third wording.*Second wording/);
});

test('the question editor asks before Back, and offers to sign in again', async ({ page, context }) => {
  const account = await newInstructor(page);
  await api(page, 'POST', 'bank/questions', {
    question: { id: 'q', type: 'true-false', prompt: 'First', answer: true },
  });
  await page.goto('/classes');
  await page.getByRole('link', { name: 'Question bank' }).first().click();
  await button(page, /^Edit: /).click();
  await field(page, 'Prompt').fill('Second');
  const asked = page.waitForEvent('dialog', { timeout: 30_000 }).then((dialog) => dialog.dismiss());
  await page.evaluate(() => history.back());
  await asked;
  await expect(page).toHaveURL('/bank');

  await context.clearCookies();
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await button(page, 'Save question').click();
  await expect(page.getByRole('link', { name: 'Sign in again in a new tab' })).toBeVisible();
  await enter(page, 'sign-in', account);
  await button(page, 'Save question').click();
  await expect(page.getByRole('list', { name: 'My questions' })).toContainText('Second');
  await page.goBack();
  await expect(page).toHaveURL('/classes');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('ordering, matching, open and predict questions work as self-checks', async ({ page }) => {
    await openLesson(page, '/courses/every-question/self-check');
    expect(await page.content()).not.toMatch(/oldest-kept|precondition|client's buffer|make room/);

    const rows = question(page, 1).getByRole('listitem');
    for (const [place, text] of ['The producer publishes', 'The exchange routes', 'The queue delivers'].entries()) {
      const from = (await rows.allInnerTexts()).findIndex((row) => row.includes(text));
      await button(page, `Move up: ${text}`).focus();
      for (let at = from; at > place; at--) await page.keyboard.press('Enter');
    }
    await expect(await answer(page, 1, [])).toHaveText('Right.');

    await field(page, 'Consuming from a missing queue').selectOption({ label: '404' });
    await field(page, 'Redeclaring with another TTL').selectOption({ label: '404' });
    await expect(await answer(page, 2, [])).toContainText('The queue does exist.');
    await field(page, 'Redeclaring with another TTL').selectOption({ label: '406' });
    await expect(await answer(page, 2, [])).toHaveText('Right.');

    await question(page, 3).getByRole('textbox').fill('It is not on disk yet.');
    await button(page, 'Compare with the solution').click();
    await expect(question(page, 3)).toContainText('Only a confirm says');
    await button(page, 'Yes, it does').click();
    await expect(question(page, 3)).toContainText('Marked as right.');

    const code = await question(page, 4).locator('pre').innerText();
    const [limit, count] = [/maxLength: (\d+)/, /n <= (\d+)/].map((pattern) => Number(pattern.exec(code)[1]));
    await expect(await answer(page, 4, [`job ${count - limit + 1}`])).toHaveText('Right.');
    await expect((await answer(page, 5, '21')).locator('code')).toHaveText('*');
    await expect(await answer(page, 5, '42')).toHaveText('Right.');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

    await page.reload();
    await expect(page.getByText('5 of 5 right')).toBeVisible();
    await expect(question(page, 3).getByRole('textbox')).toHaveValue('It is not on disk yet.');
    await expectAccessibleFromTop(page);
  });
});
