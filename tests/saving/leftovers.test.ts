// A lab's code that never reached the server, sent from a page that has no paper.
import { expect, test } from 'vitest';
import { attemptOnServer } from '@/lib/ui/learn/attempt/attempt-api.ts';
import { filesOf } from '@/lib/ui/learn/attempt/attempt-session.ts';
import { sendLeftovers } from '@/lib/ui/learn/attempt/send-leftovers.ts';
import { LocalStore } from '@/lib/ui/saving/local-store.ts';
import { SyncedValue } from '@/lib/ui/saving/synced-value.ts';
import { withExamHall } from '../attempts/setting.ts';
import { LETTER_LAB } from '../support/assignments.ts';
import { withBrowser } from './browser.ts';

const hall = withExamHall();
const browser = withBrowser();

const QUESTION = `lab-${LETTER_LAB.id}`;
const STARTER = { 'send.js': '// starter', 'helper.js': '// starter' };

/** `send.js` is edited offline here, and `theirs` is saved from another device. */
async function sendAfter(theirs) {
  const { attempt, path } = await hall.begin({}, LETTER_LAB);
  const local = new LocalStore(hall.ada.viewer.id);
  const api = attemptOnServer(attempt.id, local.owner);
  const source = { local, kind: 'attempt', path: `${attempt.id}/${QUESTION}`, remote: api.remote(QUESTION) };
  const page = new SyncedValue(
    { ...source, partsOf: (answer) => filesOf(answer, STARTER) },
    { value: '', revision: 0 },
  );
  page.current().set({ ...STARTER, 'send.js': '// mine' });
  await hall.ada('PUT', `${path}/answers/${QUESTION}`, { answer: { ...STARTER, ...theirs }, revision: 1 });
  browser.session = hall.ada;
  const left = await sendLeftovers(local, attempt.id, api);
  const saved = (await api.answers())[QUESTION].answer;
  return { left, saved, kept: local.list('attempt', attempt.id).map(({ value }) => value.value) };
}

test('merges with another file that was saved elsewhere', async () => {
  expect(await sendAfter({ 'helper.js': '// theirs' })).toEqual({
    left: [],
    saved: { 'send.js': '// mine', 'helper.js': '// theirs' },
    kept: [],
  });
});

test('stays in the browser if the same file was saved elsewhere', async () => {
  expect(await sendAfter({ 'send.js': '// theirs' })).toMatchObject({
    left: [{ saveState: 'conflict' }],
    saved: { 'send.js': '// theirs' },
    kept: [{ 'send.js': '// mine' }],
  });
});
