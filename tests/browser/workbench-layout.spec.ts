import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { expectAccessible } from '../support/accessibility.ts';
import { LETTER_LAB, MIDTERM } from '../support/exam-hall.ts';
import { LabOnPage, openLab } from '../support/lab-page.ts';
import { test } from '../support/other-people.ts';
import { api, newClass, newInstructor, takeSeat } from '../support/school.ts';
import { button, PHONE, preferPlainEditor } from '../support/site.ts';

test.use({ viewport: { width: 1366, height: 768 } });

/** Wholly in the window, and under no bar or sidebar. */
async function expectInView(...parts) {
  const isUncovered = (element) => {
    const { left, top, bottom } = element.getBoundingClientRect();
    return [top + 8, bottom - 8].every((y) => element.contains(document.elementFromPoint(left + 12, y)));
  };
  for (const part of parts) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
    await expect.poll(() => part.evaluate(isUncovered)).toBe(true);
  }
}

const expectAllInView = (lab) => expectInView(lab.button('Run'), lab.code, lab.verdict, lab.picture, lab.timeline);

async function openShipped(page, lesson, index) {
  await preferPlainEditor(page);
  await page.goto(`/courses/rabbitmq/${lesson}`);
  return new LabOnPage(page, index).load();
}

test('after Run the code, verdict and picture are in view, and running again moves nothing', async ({ page }) => {
  const lab = await openShipped(page, 'acks-and-prefetch', 1);
  const brief = lab.root.getByText('Some customers were never invoiced');
  await expect(brief).toBeInViewport();
  await page.evaluate(() => scrollBy(0, -450));
  await lab.run();
  await expectAllInView(lab);
  await expect(lab.timeline).not.toHaveValue(/^(0|10000)$/);

  const places = () =>
    Promise.all([lab.code, lab.verdict, lab.picture].map(async (part) => (await part.boundingBox()).y));
  const before = await places();
  await lab.tab('Brief').click();
  await expectInView(brief, lab.code, lab.verdict);
  await lab.replace('prefetch(3)', 'prefetch(2)');
  await lab.run();
  await expectAllInView(lab);
  expect(await places()).toEqual(before);
});

test('so they are in an assigned lab and in a quiz', { tag: '@thorough' }, async ({ page, newPage }) => {
  const teacher = await newPage();
  await newInstructor(teacher);
  const { id: classId, seats } = await newClass(teacher, { course: 'exam-hall', students: ['Ada'] });
  await preferPlainEditor(page);
  await takeSeat(page, seats[0]);
  for (const source of [LETTER_LAB, MIDTERM]) {
    const { id } = await api(teacher, 'POST', `classes/${classId}/assignments`, {
      title: source.kind,
      source,
      opensNow: true,
    });
    await page.goto(`/assignments/${id}`);
    await button(page, /^(Open the lab|Start)$/).click();
    const lab = await new LabOnPage(page).load();
    await page.evaluate(() => scrollBy(0, -300));
    await lab.run();
    await expectAllInView(lab);
    await expectInView(lab.tab('Brief'), button(page, 'Submit'));
  }
});

test('all four queues of the capstone are in view, and the keyboard zooms', { tag: '@thorough' }, async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const lab = await openShipped(page, 'capstone', 0);
  const solution = 'content/rabbitmq/capstone/labs/order-system/solution';
  for (const file of ['checkout.js', 'topology.js', 'worker.js']) {
    await lab.tab(file).click();
    await lab.editor.fill(readFileSync(`${solution}/${file}`, 'utf8'));
  }
  await lab.run();
  const queues = ['orders', 'orders.parked', 'shipments', 'turned-away'].map((name) => lab.queue(name));
  const overflow = () => lab.picture.evaluate((pane) => pane.scrollHeight - pane.clientHeight);
  await expectAllInView(lab);
  await expectInView(...queues);
  expect(await overflow()).toBe(0);
  await expectAccessible(page, '[aria-label^="Lab: "]');

  await lab.button('Zoom in').press('Enter');
  await expect.poll(overflow).toBeGreaterThan(100);
  await lab.picture.press('0');
  await expect.poll(overflow).toBe(0);

  // What a browser's own bars leave of the same screen.
  await page.setViewportSize({ width: 1366, height: 650 });
  await lab.run();
  await expectInView(lab.verdict, ...queues);
  await expect.poll(overflow).toBe(0);
});

test('the edge between the code and the results moves by keyboard and by pointer', async ({ page }) => {
  const lab = await openLab(page, 'restart');
  const edge = lab.root.getByRole('separator', { name: 'Height of the code' });
  const height = async () => (await lab.code.boundingBox()).height;
  const before = await height();
  await edge.press('ArrowDown');
  expect(await height()).toBeGreaterThan(before + 40);
  await edge.press('ArrowUp');
  const box = await edge.boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y - 100);
  expect(Math.abs(before - 100 - (await height()))).toBeLessThan(8);
});

test('the first Run it is three keys away, and its picture comes into view', async ({ page }) => {
  await page.goto('/courses/rabbitmq/first-message');
  const run = button(page, 'Run it').first();
  await expect(run).toBeEnabled();
  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(run).toBeFocused();
  await run.evaluate((element) => element.scrollIntoView({ block: 'end' }));
  await page.keyboard.press('Enter');
  await expectInView(button(page, 'Run again'), page.getByRole('tabpanel', { name: 'Flow' }));

  await page.getByRole('link', { name: 'Skip to the list of lessons' }).press('Enter');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('navigation', { name: 'Course' }).getByRole('link').first()).toBeFocused();
});

test('a change of language keeps the focus and the whole window, and drops the verdict', { tag: '@thorough' }, async ({
  page,
}) => {
  await page.route('**/vendor/pyodide/**', (route) => route.abort());
  const lab = await openShipped(page, 'persistence', 0);
  await lab.button('Fill the window').click();
  await lab.run();
  for (const [language, file] of [
    ['Python', '.*\\.py'],
    ['JavaScript', '.*\\.js$'],
  ]) {
    await lab.button(language).press('Enter');
    await expect(lab.tab(file).first()).toHaveAttribute('aria-selected', 'true');
    await expect(lab.button(language)).toBeFocused();
    await expect(lab.button('Back to the lesson')).toBeVisible();
    await expect(lab.verdict).toHaveText('');
  }
});

test('a verdict lasts only as long as the code that earned it', async ({ page }) => {
  const lab = await openLab(page, 'restart');
  await lab.replace('(order)))', '(order)), { persistent: true })');
  await lab.run();
  await expect(lab.verdict).toContainText('All goals met.');
  await lab.button('Reset').click();
  await expect(lab.verdict).toContainText('The code has changed.');
  await lab.button('Undo reset').click();
  await expect(lab.verdict).toContainText('All goals met.');

  await lab.button('Reset').click();
  await lab.run();
  await expect(lab.verdict).toHaveText('1 of 2 goals met.');
  await lab.button('Submissions').click();
  await lab.button('Restore').click();
  await expect(lab.verdict).toContainText('The code has changed.');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the replay waits until it is in view, zooms by touch, and shows its whole caption', async ({ page }) => {
    const lab = await openLab(page, 'restart');
    await lab.run(() => lab.button('Run').tap());
    await expect(lab.verdict).toBeInViewport({ ratio: 1 });
    await expect(lab.button('Replay')).toBeAttached();
    await lab.button('Watch the replay').tap();
    await expect(lab.timeline).not.toHaveValue(/^(0|10000)$/);

    const width = async () => (await lab.queue('orders').boundingBox()).width;
    const before = await width();
    await lab.button('Zoom in').tap();
    await expect.poll(width).toBeGreaterThan(before * 1.2);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

    await lab.button('See the moment').tap();
    const caption = lab.root.getByText('Message 1 is lost from orders: it was transient.');
    expect(await caption.evaluate((text) => [text.scrollHeight - text.clientHeight, text.clientWidth > 280])).toEqual([
      0,
      true,
    ]);
  });
});
