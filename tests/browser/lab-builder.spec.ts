import { randomUUID } from 'node:crypto';
import { expect } from '@playwright/test';
import { SMALL_FILES } from '../studio/small-lab.ts';
import { expectAccessible } from '../support/accessibility.ts';
import { LabOnPage } from '../support/lab-page.ts';
import { test } from '../support/other-people.ts';
import { api, newClass, newInstructor, takeSeat } from '../support/school.ts';
import { attemptQuestion, button, field, preferPlainEditor } from '../support/site.ts';

const editorOf = (page) => page.getByRole('textbox', { name: /^Code of / });
const statusOf = (page) => page.getByRole('main').getByRole('status').first();
const link = (page, name) => page.getByRole('link', { name, exact: true });
const openPart = (page, name) =>
  page.getByRole('tablist', { name: 'Parts of the lab' }).getByRole('tab', { name }).click();

async function startLab(page, title, template) {
  await link(page, 'New lab').click();
  await expect(button(page, 'Start the lab')).toBeEnabled();
  await field(page, 'Title').fill(title);
  await page.getByRole('radio', { name: template }).check();
  await button(page, 'Start the lab').click();
  await expect(button(page, 'Publish…')).toBeEnabled();
}

async function solutionIn(page) {
  await openPart(page, 'Code');
  return editorOf(page).inputValue();
}

async function publishLab(page) {
  await expect(page.getByRole('status', { name: 'Check' })).toHaveText('The lab is sound', { timeout: 120_000 });
  await button(page, 'Publish').click();
  await expect(page.getByText('The lab is published')).toBeVisible();
}

async function publishText(page, change) {
  await expect(button(page, 'Download')).toBeEnabled();
  await editorOf(page)
    .first()
    .fill(change(await editorOf(page).first().inputValue()));
  await button(page, 'Publish…').click();
  await button(page, 'Check and publish').click();
  await expect(statusOf(page)).toHaveText('Published');
}

const FORMULA = `
  - id: majority
    type: numeric
    format: markdown
    prompt: A queue has {{n}} members. What is $$\\lfloor n/2 \\rfloor + 1$$?
    parameters:
      n: [3, 5, 7, 9]
    answer: floor(n / 2) + 1
`;

test('an author makes a private course and an exam with labs, which only their class can reach', async ({
  page,
  newPage,
  request,
}) => {
  test.slow();
  const course = `zebra-${randomUUID().slice(0, 8)}`;
  const [student, outsider, otherTeacher] = await Promise.all([newPage(), newPage(), newPage()]);
  await Promise.all([preferPlainEditor(page), preferPlainEditor(student)]);
  await Promise.all([newInstructor(page, { isAuthor: true }), newInstructor(otherTeacher)]);

  await page.goto('/studio');
  for (const [what, title] of [
    ['New course', course],
    ['New lesson', 'Postmortem'],
  ]) {
    await button(page, what).click();
    await page.getByRole('dialog').getByLabel('Title').fill(title);
    await button(page, 'Create').click();
    await expect(page.getByRole('heading', { level: 1, name: title }).first()).toBeVisible();
  }

  await button(page, 'Insert').click();
  await startLab(page, 'Keep the zebrafish', /^Three nodes/);
  await button(page, 'Rename…').click();
  await page.getByLabel('The queue “tickets”').fill('zebrafish');
  await button(page, 'Rename').click();
  await openPart(page, 'Story');
  await button(page, 'Add step').click();
  await button(page, /^Start a node/).click();
  await field(page, 'Node').fill('$victim');
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('Start node 1');
  await expect(page.getByRole('status', { name: 'Usual play' })).toHaveText('1 of 1 goal met');
  await expectAccessible(page);
  const practiceSolution = await solutionIn(page);
  await button(page, 'Publish…').click();
  await publishLab(page);
  await link(page, 'Edit the lesson').click();
  await expect(editorOf(page).first()).toHaveValue(/<Lab id="keep-the-zebrafish" \/>/);
  await publishText(page, (text) => `${text}\nThe zebrafish were lost on a Friday.\n`);

  await page.goto(`/studio/${course}`);
  await startLab(page, 'Zebrafish alerts', /^Routing/);
  const examSolution = await solutionIn(page);
  await button(page, 'Publish…').click();
  await field(page, 'Put it in').selectOption('A new test');
  await field(page, 'The test’s title').fill('Zebrafish exam');
  await publishLab(page);
  await link(page, 'Edit the test').click();
  await expect(editorOf(page)).toHaveValue(/lab: zebrafish-alerts/);
  await publishText(page, (text) => text + FORMULA);

  await link(page, 'Audience and authors').click();
  await expect(button(page, 'Save audience')).toBeEnabled();
  await page.getByRole('radio', { name: /^Its classes The students/ }).check();
  await button(page, 'Save audience').click();
  await expect(page.getByText('The audience is saved.')).toBeVisible();
  const [ours, theirs] = await Promise.all([
    newClass(page, { course, students: ['Ada'] }),
    newClass(otherTeacher, { students: ['Eve'] }),
  ]);
  await Promise.all([takeSeat(student, ours.seats[0]), takeSeat(outsider, theirs.seats[0])]);
  await page.goto(`/teach/${ours.id}/assignments/new`);
  await expect(button(page, 'Assign')).toBeEnabled();
  await page.getByRole('radio', { name: 'A quiz' }).check();
  await page.getByLabel('Which quiz').selectOption('quiz:assessment:zebrafish-exam');
  await page.getByLabel('Open it now').check();
  await button(page, 'Assign').click();
  await expect(page.getByLabel('Link for students')).toHaveValue(/^http/);
  const exam = new URL(await page.getByLabel('Link for students').inputValue()).pathname;

  // Whatever the student's browser reads of the course, the others then ask for.
  const asked = new Set<string>();
  student.context().on('request', (sent) => {
    const { pathname } = new URL(sent.url());
    if (sent.method() === 'GET' && new RegExp(`${course}|/assignments/|/attempts/`).test(pathname)) asked.add(pathname);
  });
  await student.goto(`/courses/${course}/postmortem`);
  const lab = await new LabOnPage(student).load();
  await lab.run();
  await expect(lab.verdict).toContainText(/^(0 of 1 goal met|Not passed)/);
  await lab.editor.fill(practiceSolution);
  await lab.run();
  await expect(lab.verdict).toContainText('Lab passed');

  await student.goto(exam);
  await button(student, 'Start').click();
  await (await new LabOnPage(student).load()).editor.fill(examSolution);
  await expect.poll(() => [...asked].filter((path) => path.includes('/module'))).toHaveLength(2);
  await expect(attemptQuestion(student, 2).locator('.katex')).toBeVisible();
  const members = Number(/has (\d) members/.exec(await attemptQuestion(student, 2).innerText())[1]);
  await attemptQuestion(student, 2)
    .getByRole('textbox')
    .fill(String((members + 1) / 2));
  await button(student, 'Submit').click();
  await button(student, 'Submit now').click();
  await expect(student.getByRole('status').filter({ hasText: '2 / 2' })).toBeVisible();

  const labIds = ['keep-the-zebrafish', 'zebrafish-alerts'];
  const staffOnly = [
    `/api/courses/${course}/labs/zebrafish-alerts/solution`,
    `/api/studio/${course}/download?folder=postmortem`,
    ...labIds.flatMap((id) => [
      `/studio/${course}/~labs/${id}`,
      `/api/studio/${course}/labs/${id}`,
      `/api/studio/${course}/labs/${id}/download`,
      `/api/bank/courses/${course}/labs/${id}`,
    ]),
  ];
  const forTheClass = [...asked, `/courses/${course}`, `/api/courses/${course}/labs/keep-the-zebrafish/solution`];
  const open = ['/', '/playground', '/classes', '/api/search?q=friday', '/api/lessons', '/api/progress'];
  async function leaksTo(visitor, paths) {
    const texts = await Promise.all(paths.map(async (path) => (await visitor.get(path)).text()));
    // A page repeats the address that was asked for, which has ids in it.
    return paths.filter(
      (_, at) => /(?<!-)zebrafish(?!-)|\.error'|Postmortem/.test(texts[at]) || texts[at].includes('Zebrafish'),
    );
  }
  expect(await leaksTo(student.request, ['/api/search?q=friday', ...staffOnly])).toEqual(['/api/search?q=friday']);
  for (const visitor of [request, outsider.request]) {
    expect(await leaksTo(visitor, [...forTheClass, ...staffOnly, ...open])).toEqual([]);
    for (const path of [...forTheClass, ...staffOnly].filter((each) => each.startsWith('/api/')))
      expect([401, 403, 404], path).toContain((await visitor.get(path)).status());
  }
});

test('two tabs edit one lab and lose nothing, and a slip that passes is caught or recorded as harmless', {
  tag: '@thorough',
}, async ({ page, context }) => {
  const course = `own-${randomUUID().slice(0, 8)}`;
  await newInstructor(page, { isAuthor: true });
  await api(page, 'POST', 'studio', { id: course, title: course });
  const files = { ...SMALL_FILES, 'lab.yaml': `# Ours.\n${SMALL_FILES['lab.yaml']}` };
  await api(page, 'POST', `studio/${course}/labs`, { title: 'Small', from: { files } });
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await preferPlainEditor(tab);
    await tab.goto(`/studio/${course}/~labs/small`);
    await expect(button(tab, 'Publish…')).toBeEnabled();
  }

  await page.route('**/api/studio/**', (route) => route.abort());
  await page.getByRole('textbox', { name: 'Brief' }).fill('Declare `jobs`, please.');
  await expect(statusOf(page)).toHaveText('Offline: kept in this browser');
  await openPart(other, 'Code');
  await editorOf(other).fill(`${SMALL_FILES['solution/main.js']}// From the other tab\n`);
  await expect(statusOf(other)).toHaveText('Draft saved');
  await page.unrouteAll();
  await expect(statusOf(page)).toHaveText('Draft saved');
  expect(await solutionIn(page)).toContain('// From the other tab');

  await openPart(page, 'Check');
  await expect(page.getByRole('list', { name: 'Slips that still pass' })).toContainText('message TTL');
  await expectAccessible(page);
  await button(page, 'Add the check').click();
  await expect(page.getByRole('status', { name: 'Check' })).toHaveText('The lab is sound');
  await openPart(page, 'Goals');
  await button(page, /The queue is there/).click();
  await button(page, 'Remove check 2').click();
  await openPart(page, 'Check');
  await button(page, 'It is harmless…').click();
  await page.getByLabel('Why it breaks no promise').fill('Nothing is published.');
  await button(page, 'Record').click();
  await expect(page.getByRole('status', { name: 'Check' })).toHaveText('The lab is sound');
  await openPart(page, 'lab.yaml');
  await expect(editorOf(page)).toHaveValue(/# Ours\.\nbrief: Declare `jobs`, please\./);
});

test('an author rewords a copy of a shipped lab that is code, and reorders its hints', { tag: '@thorough' }, async ({
  page,
}) => {
  const course = `own-${randomUUID().slice(0, 8)}`;
  await newInstructor(page, { isAuthor: true });
  await api(page, 'POST', 'studio', { id: course, title: course });
  await api(page, 'POST', `studio/${course}/labs`, {
    title: 'Ours',
    from: { course: 'rabbitmq', lab: 'send-the-orders' },
  });
  await page.goto(`/studio/${course}/~labs/ours`);
  await expect(button(page, 'Publish…')).toBeEnabled();

  const hint = (place) => field(page, `Hint ${place}`);
  const first = await hint(1).inputValue();
  await button(page, 'Move hint 3').scrollIntoViewIfNeeded();
  await button(page, 'Move hint 1').dragTo(button(page, 'Remove hint 3'), { targetPosition: { x: 5, y: 26 } });
  await expect(hint(3)).toHaveValue(first);
  await page.keyboard.press('Enter');
  await field(page, 'Place').selectOption('1. First');
  await button(page, 'Move').click();
  await expect(button(page, 'Move hint 1')).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await expect(hint(2)).toHaveValue(first);

  await openPart(page, 'Goals');
  await field(page, 'Goal 1').fill('Our own title');
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('Our own title');
  await expect(page.getByRole('status', { name: 'Usual play' })).toHaveText('2 of 2 goals met');
  await page.getByText('Read lab.ts').click();
  await expect(page.getByRole('group', { name: 'lab.ts' }).last()).toContainText('defineLab');
  await expectAccessible(page);
});
