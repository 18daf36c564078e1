import { expect, test } from '@playwright/test';
import { workIn } from '../../lib/ui/playground/link.ts';
import { playgroundUrl } from '../../lib/ui/workbench/playground-link.ts';
import oldLinks from '../playground/links-0.1.0.json' with { type: 'json' };
import { expectAccessible } from '../support/accessibility.ts';
import { replaceCode } from '../support/browser-runs.ts';
import { button, newAccount, preferPlainEditor, submitAccountForm } from '../support/site.ts';

const byHand = (page) => page.getByRole('region', { name: 'By hand' });

async function open(page, url = '/playground') {
  await page.goto(url);
  await expect(page.getByRole('timer')).toBeVisible();
}

async function doByHand(page, tab, values, submit) {
  await byHand(page).getByRole('tab', { name: tab }).click();
  const form = byHand(page).locator('form:visible');
  for (const [name, value] of Object.entries(values)) {
    const field = form.locator(`[name=${name}]`);
    if (await field.evaluate(({ tagName }) => tagName === 'SELECT')) await field.selectOption(value);
    else await field.fill(value);
  }
  await form.getByRole('button', { name: submit }).click();
  return form.getByRole('status');
}

async function ctl(page, line) {
  await byHand(page).getByRole('tab', { name: 'rabbitmqctl' }).click();
  await byHand(page).getByRole('textbox', { name: 'rabbitmqctl' }).fill(line);
  await page.keyboard.press('Enter');
  return page.getByRole('log').locator('pre', { hasText: line }).last();
}

async function copyLink(page) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(page, 'Copy link').click();
  await expect(button(page, 'Link copied')).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

const code = (page) => page.getByRole('textbox', { name: /^Code of/ });
const printed = (page) => page.getByRole('region', { name: 'Console output' });
const problems = (page) => page.getByRole('list', { name: 'Problems' });

async function startProgram(page, file) {
  await page.getByRole('tab', { name: file }).click();
  await button(page, `Start ${file.replace('.js', '')}`).click();
}

/** Lists and the timeline draw what fits their measured size, which takes a frame or two to follow a change. */
const untilSettled = (locator) =>
  locator.evaluate(async (element) => {
    let text = '';
    for (let sameFor = 0; sameFor < 3; text = element.textContent) {
      await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
      sameFor = element.textContent === text ? sameFor + 1 : 0;
    }
  });

/** All that the page shows of a paused broker, once its picture has caught up. */
async function shownState(page) {
  const broker = page.getByRole('region', { name: 'The broker', exact: true });
  const shown = [];
  for (const key of ['Home', 'End']) await broker.getByRole('slider').press(key);
  for (const tab of ['Cluster', 'Table', 'Messages', 'Console']) {
    await broker.getByRole('tab', { name: tab }).click();
    await untilSettled(broker);
    shown.push(await broker.innerText());
  }
  return [...shown, await page.getByRole('list', { name: 'Running programs' }).innerText()];
}

test('killing a quorum leader elects a new one, and the messages are still there', { tag: '@thorough' }, async ({
  page,
}) => {
  await preferPlainEditor(page);
  await open(page);
  await expect(await doByHand(page, 'Queue', { name: 'payments', type: 'quorum' }, 'Declare queue')).toHaveText(
    'Declared the quorum queue payments.',
  );
  await expect(await doByHand(page, 'Publish', { key: 'payments', copies: '3' }, 'Publish')).toHaveText(
    '3 messages reached payments.',
  );
  await page.getByRole('tab', { name: 'Cluster' }).click();
  const roles = page.getByRole('row', { name: /payments/ }).getByRole('cell');
  await expect(roles).toHaveText(['leader', 'follower', 'follower']);

  await button(page, 'Kill node 1').click();
  await expect(roles).toHaveText(['down', 'leader', 'follower']);
  await expect(await doByHand(page, 'Get', { queue: 'payments' }, 'Get a message')).toHaveText(
    'Got a message from payments and acknowledged it. hello',
  );
  await button(page, 'Start node 1').click();
  await expect(roles).toHaveText(['follower', 'leader', 'follower']);
});

test('the clock can be paused and advanced, and rabbitmqctl sees what that did', { tag: '@thorough' }, async ({
  page,
}) => {
  await preferPlainEditor(page);
  await open(page);
  await button(page, 'Pause the clock').click();
  await expect(await doByHand(page, 'Queue', { args: '{"x-message-ttl": 30000}' }, 'Declare queue')).toContainText(
    'Declared',
  );
  await expect(await doByHand(page, 'Publish', { key: 'orders' }, 'Publish')).toHaveText('1 message reached orders.');
  await expect(await doByHand(page, 'Publish', { key: 'odrers' }, 'Publish')).toContainText('reached no queue');
  await expect(await ctl(page, 'list_queues name messages')).toContainText(/orders\s+1/);
  await button(page, 'Advance +1 min').click();
  await expect(await ctl(page, 'list_queues messages name')).toContainText(/0\s+orders/);
  await expect(await doByHand(page, 'Queue', { args: '' }, 'Declare queue')).toContainText('PRECONDITION_FAILED');
  await expect(await doByHand(page, 'Queue', { args: '{ttl: 1}' }, 'Declare queue')).toContainText('as a JSON object');
});

test('programs start and stop, and one that runs away leaves the broker standing', { tag: '@thorough' }, async ({
  page,
}) => {
  await open(page);
  await button(page, 'Start producer').click();
  await page.getByRole('tab', { name: 'worker.js' }).click();
  await button(page, 'Start worker').click();
  await button(page, 'Advance +10 s').click();
  await expect(page.getByRole('region', { name: 'Console output' })).toContainText('done: job 3');
  await button(page, 'Stop worker').click();
  await expect(button(page, 'Stop worker')).toBeHidden();

  await replaceCode(page, page, 'const down = () => down() + 1;\ndown();');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByRole('list', { name: 'Problems' })).toContainText('call depth limit');
  await expect(await ctl(page, 'list_queues name')).toContainText('jobs');
});

test('a link carries the code and the release, and runs nothing by itself', async ({ page, context }) => {
  await open(page, playgroundUrl({ 'hello.js': 'console.log("größe")' }, { release: '3.13' }));
  await replaceCode(page, page, 'console.log("changed")');
  const link = await copyLink(page);

  const other = await context.newPage();
  await open(other, link);
  await expect(other.getByLabel('Release')).toHaveValue('3.13');
  await expect(other.locator('.monaco-editor')).toContainText('changed');
  await expect(other.getByText('Nothing was printed')).toBeVisible();
  await button(other, 'Start hello').click();
  await expect(other.getByRole('region', { name: 'Console output' })).toContainText('changed');
});

test('a three-node experiment with a killed node reaches the same state in a second browser', {
  tag: '@thorough',
}, async ({ page, browser }) => {
  await preferPlainEditor(page);
  await open(page);
  await doByHand(page, 'Queue', { name: 'payments', type: 'quorum' }, 'Declare queue');
  await doByHand(page, 'Publish', { key: 'payments', copies: '3' }, 'Publish');
  await page.getByLabel('Node to connect to').selectOption('2');
  await startProgram(page, 'producer.js');
  await startProgram(page, 'worker.js');
  // The link must run the worker as it was, and not as it is now.
  await code(page).fill('throw new Error("edited later")');
  await expect(printed(page)).toContainText('done: job 1');
  await button(page, 'Kill node 1').click();
  await expect(await doByHand(page, 'Get', { queue: 'payments' }, 'Get a message')).toContainText('Got a message');
  await button(page, 'Advance +10 s').click();
  await expect(printed(page)).toContainText('done: job 6');
  await button(page, 'Pause the clock').click();
  await expect(await ctl(page, 'list_queues name messages')).toContainText(/payments\s+2/);
  const link = await copyLink(page);
  const state = await shownState(page);
  expect(state[0]).toMatch(/Node 1 killed.*payments.*down\s+leader\s+follower/s);

  const other = await (await browser.newContext()).newPage();
  const workers = [];
  other.on('worker', (worker) => workers.push(worker.url()));
  await preferPlainEditor(other);
  await other.goto(link);
  await expect(other.getByText('It has 7 actions')).toContainText('starts 2 programs');
  await other.getByText('Start worker.js on node 2').click();
  await expect(other.getByLabel('The experiment’s actions')).toContainText('channel.ack(message)');
  await expectAccessible(other);
  await other.reload();
  await expect(button(other, 'Replay the experiment')).toBeVisible();
  expect(workers).toEqual([]);
  await button(other, 'Replay the experiment').click();
  expect(await shownState(other)).toEqual(state);
  await other.context().close();

  await page.reload();
  expect(await shownState(page)).toEqual(state);
});

test('Python is downloaded when it is first started, and runs in its frame beside JavaScript', {
  tag: '@thorough',
}, async ({ page }) => {
  let isOnline = false;
  let requests = 0;
  await page.route('/api/python', (route) => (++requests && isOnline ? route.continue() : route.abort()));
  await preferPlainEditor(page);
  await open(page);
  await startProgram(page, 'producer.js');
  await expect(button(page, 'Stop producer')).toBeVisible();
  await button(page, 'Pause the clock').click();
  expect(requests).toBe(0);
  await startProgram(page, 'worker.py');
  await expect(page.getByRole('main').getByRole('alert')).toContainText('Python could not be downloaded');

  isOnline = true;
  await startProgram(page, 'worker.py');
  await expect(button(page, 'Stop worker.py')).toBeVisible({ timeout: 120_000 });
  await expect(page.getByTitle('Python sandbox')).toHaveAttribute('sandbox', 'allow-scripts');
  await button(page, 'Advance +10 s').click();
  await expect(printed(page)).toContainText('done: job 6');
  await code(page).fill('import js\njs.fetch("/")');
  await startProgram(page, 'worker.py');
  await expect(problems(page)).toContainText('stopped with an error');
  const state = await shownState(page);

  await page.reload();
  await expect(page.getByRole('timer')).toBeVisible({ timeout: 120_000 });
  expect(await shownState(page)).toEqual(state);
});

test('a reload straight after a change keeps that change', async ({ page }) => {
  await preferPlainEditor(page);
  await open(page);
  await code(page).fill('// first');
  await expect(page).toHaveURL(/#v2=/);
  await code(page).fill('// second');
  await page.reload();
  await expect(code(page)).toHaveValue('// second');
});

test('a program that fails before it connects shows its error', async ({ page }) => {
  await preferPlainEditor(page);
  await open(page);
  await button(page, 'Kill node 1').click();
  await startProgram(page, 'producer.js');
  await expect(problems(page)).toContainText('ECONNREFUSED');
  await code(page).fill('const = 1;');
  await startProgram(page, 'producer.js');
  await expect(problems(page)).toContainText('SyntaxError');
});

test('the header’s links and Sign up keep the work, and signing out hides it', { tag: '@thorough' }, async ({
  page,
}) => {
  const header = (name) => page.getByRole('banner').getByRole('link', { name });
  async function expectWork(text) {
    await expect(code(page)).toHaveValue(text);
    await expect(button(page, 'Start node 3')).toBeVisible();
    await expect(page).toHaveURL(/#v2=/);
  }
  await preferPlainEditor(page);
  await open(page);
  await button(page, 'Kill node 3').click();
  await code(page).fill('// one');
  await header('Playground').click();
  await expectWork('// one');
  await code(page).fill('// two');
  await header('Sign in').click();
  await expect(page).toHaveURL(/sign-in/);
  await header('Playground').click();
  await expectWork('// two');
  await code(page).fill('// three');
  await header('Sign up').click();
  await submitAccountForm(page, /account|Sign up/, newAccount());
  await expectWork('// three');

  await page.context().clearCookies();
  await open(page);
  await expect(code(page)).toHaveValue(/amqplib/);
});

test('another release or size is asked about, and can replay the experiment', { tag: '@thorough' }, async ({
  page,
}) => {
  await preferPlainEditor(page);
  await open(page);
  await expect(await doByHand(page, 'Queue', {}, 'Declare queue')).toContainText('Declared');
  await button(page, 'Kill node 3').click();
  await expect(button(page, 'Start node 3')).toBeVisible();
  await page.getByLabel('Release').selectOption('3.10');
  await button(page, 'Cancel').click();
  await expect(page.getByLabel('Release')).toHaveValue('4.3');
  await page.getByLabel('Release').selectOption('3.10');
  await button(page, 'Replay on RabbitMQ 3.10').click();
  await expect(button(page, 'Resume the clock')).toBeVisible();
  await page.getByLabel('Size').selectOption('1');
  await expect(page.getByRole('dialog')).toContainText('leaves out 1 action');
  await button(page, 'Replay on one node').click();
  await expect(page.getByLabel('Release')).toHaveValue('3.10');
  await expect(await ctl(page, 'list_queues name')).toContainText('orders');
  await button(page, 'New broker').click();
  await button(page, 'Start empty').click();
  await expect(await doByHand(page, 'Get', { queue: 'orders' }, 'Get a message')).toContainText('NOT_FOUND');
});

test('the address is replaced at most once a second, and again after the browser refuses', async ({ page }) => {
  await preferPlainEditor(page);
  await page.clock.install();
  await open(page);
  await page.evaluate(() => {
    const replace = history.replaceState.bind(history);
    window.replacedAt = [];
    history.replaceState = (...args) => {
      const isNew = new URL(args[2], location.href).href !== location.href;
      if (isNew && window.replacedAt.push(Date.now()) === 1) throw new DOMException('Too often', 'SecurityError');
      replace(...args);
    };
  });
  for (let edit = 0; edit < 12; edit++) {
    await code(page).fill(`// ${edit}`);
    await page.clock.runFor(300);
  }
  await expect.poll(() => workIn(new URL(page.url()).hash.slice(1)).files['producer.js']).toBe('// 11');
  const times = await page.evaluate(() => window.replacedAt);
  expect(Math.min(...times.slice(1).map((at, index) => at - times[index]))).toBeGreaterThan(900);
});

test('a link of release 0.1.0 opens', async ({ page }) => {
  await preferPlainEditor(page);
  await open(page, oldLinks[2].link);
  await expect(page.getByLabel('Release')).toHaveValue('3.13');
  await button(page, 'Start hello').click();
  await expect(printed(page)).toContainText('hello from an old link');
});

test('a damaged link says so', async ({ page }) => {
  await preferPlainEditor(page);
  await open(page, playgroundUrl({ 'hello.js': 'console.log(1)' }).slice(0, -12));
  await expect(page.getByRole('main').getByRole('alert')).toContainText('This link is damaged');
});

for (const colorScheme of ['light', 'dark']) {
  test(`the playground meets WCAG 2.2 AA in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await open(page);
    await button(page, 'Start producer').click();
    await button(page, 'Kill node 3').click();
    await button(page, 'Pause the clock').click();
    await expect(await doByHand(page, 'Get', { queue: 'nope' }, 'Get a message')).toContainText('NOT_FOUND');
    await expectAccessible(page);
  });
}
