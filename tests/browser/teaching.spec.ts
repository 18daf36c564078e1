// A quiz from roster to exported grades, through the pages alone. Only the passing of time is arranged.
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import { expectAccessible } from '../support/accessibility.ts';
import { halfOf, solutionOf } from '../support/exam-hall.ts';
import { LabOnPage } from '../support/lab-page.ts';
import { test } from '../support/other-people.ts';
import { letMinutesPass } from '../support/passing-time.ts';
import { newInstructor } from '../support/school.ts';
import { attemptQuestion, button, field, newAccount, preferPlainEditor, submitAccountForm } from '../support/site.ts';

const CANVAS = `Student,ID,SIS User ID,SIS Login ID,Section,Week 1 (4711)
    Points Possible,,,,,20.00
"Ash, Zoë",901,0041,zash,A,
"Birch, Bo",902,0042,bbirch,A,
"Cedar, Cy",903,0043,ccedar,B,
`;

const CANVAS_FILE = { name: 'canvas.csv', mimeType: 'text/csv', buffer: Buffer.from(CANVAS) };

/** What each will do. `goals` is how many of the lab's two their code meets. */
const PLANS = {
  'Ash, Zoë': { choice: 'An exchange', predicts: true, goals: 2 },
  'Birch, Bo': { choice: 'A consumer', predicts: true, goals: 1 },
  'Cedar, Cy': { choice: 'An exchange', predicts: false, goals: 0 },
};

const pointsOf = ({ choice, predicts, goals }, key) => (choice === key ? 2 : 0) + (predicts ? 3 : 0) + 5 * (goals / 2);

const follow = (page, name) => page.getByRole('main').getByRole('link', { name, exact: true }).click();
const rowOf = (page, name) => page.getByRole('row').filter({ hasText: name });
const allSaved = (page) => expect(page.getByRole('status', { name: 'Saving' })).toHaveText('All saved');

async function download(page, control) {
  const [file] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return parse(readFileSync(await file.path()), { bom: true, columns: true }) as Record<string, string>[];
}

async function enrol(page) {
  await page.goto('/classes');
  await button(page, 'New class').click();
  await field(page, 'Title').fill('Messaging');
  await field(page, 'Course').selectOption('exam-hall');
  await button(page, 'Create class').click();
  await page.waitForURL(/teach/);
  const home = /\/teach\/[^/]+/.exec(page.url())[0];
  await page.goto(`${home}/roster/import`);
  await expect(page.getByLabel('Roster file')).toBeEnabled();
  await page.getByLabel('Roster file').setInputFiles(CANVAS_FILE);
  await button(page, 'Save roster').click();
  await button(page, 'Ash, Zoë').click();
  await field(page, 'Extra-time factor').fill('5');
  await button(page, 'Save').click();
  await expect(rowOf(page, 'Ash')).toContainText('5× time');
  await follow(page, 'Invite students');
  const seats = await download(page, page.getByRole('link', { name: 'Download all 3' }));
  return { home, links: Object.fromEntries(seats.map(({ Name, Link }) => [Name, Link])) };
}

async function buildQuiz(page) {
  async function add(type, prompt, points, fillIn) {
    await button(page, 'New question').click();
    await field(page, 'Type').selectOption(type);
    await field(page, 'Prompt').fill(prompt);
    await field(page, 'Points').fill(`${points}`);
    await fillIn();
    await button(page, 'Save question').click();
    await expect(page.getByRole('list', { name: 'Questions in this quiz' })).toContainText(prompt);
  }
  await page.goto('/bank');
  await button(page, 'New quiz').click();
  await field(page, 'Title').fill('Week 1');
  await field(page, 'Course').selectOption('exam-hall');
  await button(page, 'Create quiz').click();
  await page.waitForURL(/quizzes/);
  await add('single', 'What routes a message?', 2, async () => {
    await field(page, 'Option 1').fill('An exchange');
    await field(page, 'Option 2').fill('A consumer');
    await field(page, 'Option 2 is right').check();
  });
  await add('predict', 'What is printed?', 3, async () => {
    await field(page, 'Program').fill('console.log({{n}} * 7);');
    await button(page, 'Add parameter').click();
    await field(page, 'Parameter 1: name').fill('n');
    await field(page, 'Parameter 1: values').fill('3 to 6');
  });
  await add('lab', 'Send the parcel.', 5, () => field(page, 'Lab').selectOption('send-parcel'));
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  return page.url().split('/').at(-1);
}

async function start(newPage, seatLink, quizLink) {
  const page = await newPage();
  await preferPlainEditor(page);
  await page.goto(seatLink);
  await submitAccountForm(page, 'Join the class', newAccount());
  await page.waitForURL(/classes/);
  await page.goto(quizLink);
  await button(page, 'Start').click();
  await expect(attemptQuestion(page, 1)).toBeVisible();
  return page;
}

const choose = (page, { choice }) => attemptQuestion(page, 1).getByLabel(choice).check();

async function predict(page, { predicts }) {
  const n = Number(/log\((\d+) \* 7/.exec(await attemptQuestion(page, 2).locator('pre').innerText())[1]);
  await attemptQuestion(page, 2)
    .getByRole('textbox')
    .fill(`${predicts ? n * 7 : n + 7}`);
}

async function code(page, { goals }) {
  await (await new LabOnPage(page).load()).editor.fill((goals === 2 ? solutionOf : halfOf)('parcel')['send.js']);
}

async function handIn(page) {
  await button(page, 'Submit').click();
  await button(page, 'Submit now').click();
  await expect(page.getByRole('status').filter({ hasText: '/ 10' })).toBeVisible();
  await page.context().close();
}

test('an instructor enrols a class, holds a timed quiz, corrects its key and exports', async ({ page, newPage }) => {
  test.slow();
  await newInstructor(page);
  const { home, links } = await enrol(page);
  const quiz = await buildQuiz(page);
  await page.goto(home);
  await page.getByRole('link', { name: 'New assignment' }).first().click();
  await expect(button(page, 'Assign')).toBeVisible();
  await page.getByRole('radio', { name: 'A quiz' }).check();
  await page.getByLabel('Which quiz').selectOption(`quiz:bank:${quiz}`);
  await page.getByLabel('Time limit in minutes').fill('20');
  await page.getByLabel('Open it now').check();
  await button(page, 'Assign').click();
  await expect(page.getByLabel('Link for students')).toHaveValue(/^http/);
  const link = await page.getByLabel('Link for students').inputValue();
  const [zoe, bo, cy] = Object.values(PLANS);

  // Zoë has extra time. She starts first, and does most of her work after Bo's time is over.
  const zoes = await start(newPage, links['Ash, Zoë'], link);
  await choose(zoes, zoe);

  const bos = await start(newPage, links['Birch, Bo'], link);
  for (const step of [choose, predict, code]) await step(bos, bo);
  await allSaved(bos);
  await bos.context().close();

  const cys = await start(newPage, links['Cedar, Cy'], link);
  await choose(cys, cy);
  await allSaved(cys);
  await cys.reload();
  await expect(attemptQuestion(cys, 1).getByLabel(cy.choice)).toBeChecked();
  await predict(cys, cy);
  await handIn(cys);

  await follow(page, 'Live');
  await expect(rowOf(page, 'Cedar')).toContainText('Handed in');
  await button(page, 'Post a notice').click();
  await field(page, 'Notice').fill('Mind the time.');
  await button(page, 'Post').click();
  await expect(zoes.getByRole('log')).toContainText('Mind the time.');
  await expectAccessible(page);
  await expect(rowOf(page, 'Birch')).toContainText('Working');
  await letMinutesPass(21, link.split('/').at(-1));
  await expect(rowOf(page, 'Birch')).toContainText('Time ran out');
  await expect(rowOf(page, 'Ash')).toContainText('Working');
  for (const step of [predict, code]) await step(zoes, zoe);
  await handIn(zoes);

  await follow(page, 'Results');
  for (const [name, plan] of Object.entries(PLANS)) {
    await expect(rowOf(page, name)).toContainText(`${pointsOf(plan, 'A consumer')} / 10`);
  }
  await follow(page, 'Regrade');
  await page.getByText('What routes a message?').click();
  await field(page, 'Option 1 is right').check();
  await button(page, 'Preview the regrade').click();
  for (const [name, plan] of Object.entries(PLANS)) {
    await expect(rowOf(page, name)).toContainText(
      `${pointsOf(plan, 'A consumer')} / 10${pointsOf(plan, 'An exchange')} / 10`,
    );
  }
  await expectAccessible(page);
  await button(page, 'Regrade').click();
  await expect(page.getByText('Regraded, which changed 3 scores.')).toBeVisible();

  const expected = Object.entries(PLANS).map(([name, plan]) => ({ name, points: pointsOf(plan, 'An exchange') }));
  await follow(page, 'Export');
  const plain = await download(page, button(page, 'Download CSV'));
  expect(plain.map((row) => [row.Name, Number(row['Week 1 (out of 10)']), Number(row['Total (%)'])])).toEqual(
    expected.map(({ name, points }) => [name, points, points * 10]),
  );
  await expect(field(page, 'Gradebook file')).toBeEnabled();
  await field(page, 'Gradebook file').setInputFiles(CANVAS_FILE);
  await expect(page.getByText('3 students matched.')).toBeVisible();
  const [possible, ...students] = parse(CANVAS, { columns: true }) as Record<string, string>[];
  expect(await download(page, button(page, 'Download the filled file'))).toEqual([
    possible,
    ...students.map((row, index) => ({ ...row, 'Week 1 (4711)': `${expected[index].points * 2}` })),
  ]);

  // What Bo left behind can be played again.
  await follow(page, 'Gradebook');
  await follow(page, 'Birch, Bo A');
  await follow(page, 'Attempt 1');
  await expect(page.getByText('ended by the clock')).toBeVisible();
  const replay = new LabOnPage(page);
  await expect(replay.verdict).toContainText('1 of 2 goals met');
  await expect(replay.queue('parcels')).toBeVisible();
});
