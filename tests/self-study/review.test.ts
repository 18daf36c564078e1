import { expect, test, vi } from 'vitest';
import { cardAfter, dueAt } from '@/lib/quiz/review-schedule.ts';
import { fetchReview } from '@/lib/ui/learn/self-study/fetch-review.ts';
import { TestSession } from '@/lib/ui/learn/self-study/test-session.ts';
import { adopt, undecidedRecords } from '@/lib/ui/saving/guest-work.ts';
import { NO_PROGRESS, ProgressStore } from '@/lib/ui/saving/progress-store.ts';
import { withBrowser } from '../saving/browser.ts';
import { visitor, withFreshSite } from '../support/api.ts';
import { person } from '../support/classes.ts';
import { choice, option, postOffice, questionsOf } from './setting.ts';

withFreshSite();
const browser = withBrowser();

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

test('a missed question waits 1, 3, 7, 14 and 30 days, and another miss starts it again', () => {
  const tries = [{ at: 0, correct: false }];
  for (const days of [1, 3, 7, 14, 30]) {
    const last = tries.at(-1).at;
    const due = dueAt(cardAfter(tries));
    expect(due - last).toBe(days * DAY - 4 * HOUR);
    expect(dueAt(cardAfter([...tries, { at: due - 1, correct: true }])), 'after an early answer').toBe(due);
    tries.push({ at: due + HOUR, correct: true });
  }
  expect(dueAt(cardAfter(tries))).toBeUndefined();
  expect(cardAfter([...tries, ...tries].reverse())).toEqual(cardAfter(tries));
  expect(cardAfter([...tries, { at: 99 * DAY, correct: false }])).toEqual({ missedAt: 99 * DAY, rightAt: [] });
  expect(cardAfter([{ at: 0, correct: true }])).toBeUndefined();
});

test('misses from self-checks and tests come back when they are due, and two devices count once', async () => {
  const { take, selfCheck, review, answer, setQuestions } = postOffice();
  const ada = await person('Ada');
  await selfCheck(ada, 'stamps', 'q1', 'no');
  await selfCheck(ada, 'stamps', 'q1', 'yes');
  await selfCheck(ada, 'stamps', 'q2', 'yes');
  await selfCheck(ada, 'stamps', 'why', 'Not marked yet.');
  const { questions } = await take(ada, 'vans', 4);
  expect(await review(ada, { round: 'due' })).toMatchObject({ due: 0, later: { length: 2 }, items: [] });

  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + DAY });
  const { items } = await review(ada, { round: 'due' });
  expect(items.map(({ path }) => path)).toEqual(['stamps/q1', questions[4].path]);
  for (const [item, isRight] of [
    [items[0], true],
    [items[0], true],
    [items[1], false],
    [items[1], true],
  ]) {
    vi.setSystemTime(Date.now() + 1000);
    expect((await answer(ada, item, isRight)).body.verdict.correct).toBe(isRight);
  }
  const daysLeft = async () => (await review(ada)).later.map((at) => Math.round((at - Date.now()) / DAY));
  expect(await daysLeft()).toEqual([1, 3]);

  setQuestions('stamps', [choice('q1', 'Reworded?')]);
  setQuestions('vans', [choice('new', 'A new question?')]);
  expect((await answer(ada, items[0], true)).status).toBe(409);
  expect((await answer(ada, items[1], true)).status).toBe(404);
  expect((await review(ada, { round: 'early' })).items).toMatchObject([{ question: { prompt: 'Reworded?' } }]);
  expect(await daysLeft()).toEqual([3]);
});

test('a guest’s test survives other tabs, the network and an edit, and then joins their account', async () => {
  const { id, setQuestions, review, record } = postOffice();
  const guest = visitor();
  const store = new ProgressStore(null, NO_PROGRESS);
  const [one, two] = [1, 2].map(() => new TestSession(store, { course: id, lesson: 'vans' }));
  browser.session = guest;
  await one.begin();
  await two.begin();
  const { questions } = one.current();
  expect(two.current().questions).toEqual(questions);
  for (const [at, asked] of questions.entries()) [one, two][at % 2].answer(asked.version, option(asked, true));
  await one.follow();

  browser.session = undefined;
  await one.submit();
  expect(one.current().error).toContain('could not be reached');
  browser.session = guest;
  setQuestions('vans', [choice('q1', 'Reworded since?'), ...questionsOf('vans').slice(1)]);
  await one.submit();
  expect(one.current().error).toContain('has changed this test');
  await one.submit();
  expect(one.current().judged.result).toMatchObject({ right: 4, total: 5, passed: true });
  await two.follow();
  expect(two.current().paper).toBeUndefined();

  // As the last release stored a wrong answer, with no record for the review.
  const verdict = { correct: false, credit: 0, feedback: [] };
  store.local.put('answer', `${id}/stamps/q3`, { id: 'old', answer: 'no', verdict }, Date.now() - 2 * DAY);
  const asGuest = await fetchReview(store, id, 'due');
  expect(asGuest).toMatchObject({ due: 1, later: { length: 1 }, items: [{ path: 'stamps/q3' }] });
  const reloaded = new ProgressStore(null, NO_PROGRESS);
  reloaded.start()();
  expect(reloaded.current().passedTests).toEqual({ [`${id}/vans`]: true });

  const ada = await person('Ada');
  browser.session = ada;
  const account = new ProgressStore(ada.viewer, NO_PROGRESS);
  for (const each of undecidedRecords(account.local)) adopt(account.local, each);
  await account.sync();
  expect([...browser.stored.keys()]).toEqual([]);
  expect(account.current().passedTests).toEqual({ [`${id}/vans`]: true });
  expect(await review(ada, { round: 'due' })).toEqual(asGuest);
  expect((await record(ada)).tests).toEqual({ passed: 1, total: 2 });
});
