import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { loadAssignment, loadTerms } from '@/lib/classroom/assignments/schedule.ts';
import { saveAnswer } from '@/lib/classroom/attempts/answers.ts';
import { sweep } from '@/lib/classroom/attempts/clock.ts';
import { heartbeat, startHeartbeat } from '@/lib/classroom/attempts/heartbeat.ts';
import { heldAfterOutage, outagesIn, settleOutages } from '@/lib/classroom/attempts/outages.ts';
import { startAttempt } from '@/lib/classroom/attempts/start.ts';
import { overviewFor } from '@/lib/classroom/gradebook/overview.ts';
import { database } from '@/lib/db/database.ts';
import { withFreshSite } from '../support/api.ts';
import { assign, MIDTERM } from '../support/assignments.ts';
import { sit } from '../support/attempts.ts';
import { makeClass } from '../support/classes.ts';
import { cellOf, minutesFromNow, plus, reread } from './setting.ts';

withFreshSite();
beforeEach(async () => {
  const db = await database();
  await db.setting.deleteMany({ where: { key: 'heartbeat' } });
  await db.class.deleteMany();
});

const CLOSE = minutesFromNow(24 * 60);
/** So many minutes after it closes. */
const at = (minutes) => plus(CLOSE, minutes * 60);

async function exam(students, rules: object = { timeLimitMinutes: 30 }) {
  const room = await makeClass({ course: 'exam-hall', students });
  const dates = { opensAt: at(-30).toISOString(), dueAt: CLOSE.toISOString(), closesAt: CLOSE.toISOString() };
  const latePenalty = { percent: 50, per: 'once' };
  return { room, quiz: await assign(room, MIDTERM, { ...dates, rules: { ...rules, latePenalty } }) };
}

const showsKeys = async (quiz, { seat }, now) =>
  (await overviewFor(seat, await loadAssignment(quiz.id), now)).released.answers;

test('keys stay held, staff are told once, and one action gives each student what they lost', async () => {
  const { room, quiz } = await exam(['Cut', 'Done', { name: 'Longer', extraTime: 2 }, 'Outside']);
  const [cut, done, longer, outside] = room.students;
  const begin = (who, submit) => sit(quiz, who, { router: 'sealed-right' }, { at: at(-30), submit });
  const [cutOff, submitted, stillIn] = [await begin(cut, false), await begin(done, true), await begin(longer, false)];
  await heartbeat(at(-10));
  await Promise.all([heartbeat(at(5)), heartbeat(at(5.01))]);
  await sweep(at(6));

  const [notice, ...others] = await outagesIn(room.id);
  expect([notice.outages.length, others]).toEqual([1, []]);
  expect(notice.students.map(({ name }) => name)).toEqual(['Cut', 'Longer', 'Outside']);
  expect(await (await database()).auditEntry.count({ where: { classId: room.id, action: 'outage.found' } })).toBe(1);

  const giveBack = () => settleOutages(room.staff, quiz, { givesTimeBack: true, seen: notice.seen }, at(20));
  expect(await giveBack()).toEqual({ students: 3 });
  await expect(giveBack()).rejects.toMatchObject({ status: 409 });
  expect(await reread(cutOff)).toMatchObject({ state: 'running', endsAt: at(30) });
  expect((await reread(stillIn)).endsAt).toEqual(at(30 + notice.students[1].minutes));
  expect([15, 16]).toContain(notice.students[1].minutes);
  expect(await reread(submitted)).toEqual(submitted);
  expect(await loadTerms(quiz, outside.seat)).toMatchObject({ dueAt: at(30), closesAt: at(30) });
  await expect(startAttempt(quiz, done.seat, { number: 2 }, at(21))).rejects.toThrow('closed');

  await saveAnswer(await reread(cutOff), 'password', { answer: 'sealed-key', revision: 1 }, at(29));
  await sit(quiz, outside, { router: 'sealed-right' }, { at: at(25) });
  expect(await showsKeys(quiz, done, at(29))).toBe(false);
  await sweep(at(60));
  expect([await cellOf(quiz, cut, at(60)), await cellOf(quiz, outside, at(60))]).toEqual(['3 / 12', '2 / 12']);
  expect(await showsKeys(quiz, done, at(60))).toBe(true);
});

test.each(['closed', 'finished', 'submitted'])(
  'keys set to “%s” wait, until staff give no time back',
  async (answers) => {
    const { room, quiz } = await exam(['Ada'], { timeLimitMinutes: 30, release: { answers } });
    await sit(quiz, room.students[0], {}, { at: at(-30), submit: false });
    await heartbeat(at(-1));
    await heartbeat(at(1));
    await sweep(at(1));
    expect(await showsKeys(quiz, room.students[0], at(2))).toBe(false);
    const stale = settleOutages(room.staff, quiz, { givesTimeBack: false, seen: 0 });
    await expect(stale).rejects.toThrow('down again');
    await room.instructor('POST', `classes/${room.id}/assignments/${quiz.id}/outage`, { givesTimeBack: false });
    expect(await showsKeys(quiz, room.students[0], at(2))).toBe(true);
  },
);

test('extra time is not added a second time', async () => {
  const { room, quiz } = await exam([{ name: 'Longer', extraTime: 1.5 }]);
  await heartbeat(at(12));
  await heartbeat(at(16));
  await settleOutages(room.staff, quiz, { givesTimeBack: true }, at(40));
  expect((await loadTerms(quiz, room.students[0].seat)).closesAt).toEqual(at(43));
});

test.each([
  ['ended before it', -10, -1, false],
  ['began after it', 1, 10, false],
  ['is too short to be one', -0.05, 0.05, false],
  ['cut nobody off', -1, 1, true],
])('nothing is held for a gap that %s', async (_, from, to, submit) => {
  const { room, quiz } = await exam(['Ada']);
  await sit(quiz, room.students[0], {}, { at: at(-30), submit });
  await heartbeat(at(from));
  await heartbeat(at(to));
  expect(await outagesIn(room.id)).toEqual([]);
});

test('a read that comes before the next beat already finds the keys held', async () => {
  const { quiz } = await exam(['Ada']);
  vi.useFakeTimers({ toFake: ['Date'], now: at(-1) });
  const stop = await startHeartbeat();
  onTestFinished(async () => {
    await stop();
    vi.useRealTimers();
  });
  vi.setSystemTime(at(1));
  expect(await heldAfterOutage([quiz.id])).toEqual(new Set([quiz.id]));
});
