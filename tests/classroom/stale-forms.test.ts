import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { loadAssignment, loadTerms } from '@/lib/classroom/assignments/schedule.ts';
import { reopenAttempt } from '@/lib/classroom/attempts/invigilate.ts';
import { database } from '@/lib/db/database.ts';
import { withFreshSite } from '../support/api.ts';
import { assign, MIDTERM } from '../support/assignments.ts';
import { sit } from '../support/attempts.ts';
import { emptySeat, makeClass, person } from '../support/classes.ts';
import { addMinutes, edit, openForm } from '../support/edits.ts';

withFreshSite();

let room: Awaited<ReturnType<typeof makeClass>>;
beforeAll(async () => {
  room = await makeClass({ course: 'exam-hall', students: ['Ada'] });
});

const day = (n) => new Date(Date.UTC(2100, 0, n)).toISOString();
const TIMED = { rules: { timeLimitMinutes: 30 } };

async function assigned(settings = {}) {
  const assignment = await assign(room, MIDTERM, settings);
  return { assignment, path: `classes/${room.id}/assignments/${assignment.id}` };
}

async function trail({ id: assignmentId }) {
  const entries = await (await database()).auditEntry.findMany({ where: { assignmentId }, orderBy: { id: 'asc' } });
  return entries.slice(1).map(({ summary }) => summary);
}

describe('an old form', () => {
  test('of settings does not release keys that have been held since', async () => {
    const { assignment, path } = await assigned({ rules: { release: { answers: 'released' } } });
    const old = await openForm(room.instructor, path);
    await edit(room.instructor, path, { answers: 'held', 'dueAt:Evening': day(2) });

    expect((await old({ title: 'Quiz 1', 'dueAt:Morning': day(1) })).body.saved).toBe(true);
    expect(await loadAssignment(assignment.id)).toMatchObject({
      title: 'Quiz 1',
      rules: { release: { answers: 'held' } },
      sectionDates: [{ dueAt: new Date(day(2)) }, { dueAt: new Date(day(1)) }],
    });
    expect((await trail(assignment)).at(-1)).toBe(
      'Changed “Work”: title from “Work” to “Quiz 1”; due time of section “Morning” from none to Thu 31 Dec 2099, 19:00 EST.',
    );
  });

  test('saves nothing if one field clashes, until it is sent over the newer value', async () => {
    const { assignment, path } = await assigned();
    const old = await openForm(room.instructor, path);
    await edit(room.instructor, path, { answers: 'held' });

    const mine = { answers: 'released', weight: 3 };
    const { body } = await old(mine);
    expect(body).toEqual({ saved: false, theirs: { ...old.base, answers: 'held' } });
    expect(await loadAssignment(assignment.id)).toMatchObject({ weight: 1, rules: { release: { answers: 'held' } } });
    const again = await room.instructor('PATCH', path, { base: body.theirs, values: mine });
    expect(again.body).toEqual({ saved: true, values: { ...old.base, ...mine } });
  });

  test('is given the newer dates when its own do not fit them, and then the reason', async () => {
    const { assignment, path } = await assigned({ dueAt: day(1), closesAt: day(9) });
    const old = await openForm(room.instructor, path);
    await edit(room.instructor, path, { closesAt: day(3) });

    expect((await old({ dueAt: day(5) })).body).toMatchObject({ saved: false, theirs: { closesAt: day(3) } });
    expect(await edit(room.instructor, path, { dueAt: day(5) })).toEqual({
      status: 400,
      body: { message: 'The assignment would close before it is due.' },
    });
    expect((await loadAssignment(assignment.id)).dueAt).toEqual(new Date(day(1)));
  });

  test('of a seat keeps its extra time, and an assistant’s can still change only that', async () => {
    const path = `classes/${room.id}/seats/${(await emptySeat(room.id, { name: 'Bo' })).id}`;
    const [old, assistants] = [await openForm(room.instructor, path), await openForm(room.assistant, path)];
    await edit(room.assistant, path, { extraTime: 1.5 });

    expect((await old({ name: 'Bo Li' })).body.values).toMatchObject({ name: 'Bo Li', extraTime: 1.5 });
    expect((await assistants({ extraTime: 2 })).body).toMatchObject({ saved: false, theirs: { extraTime: 1.5 } });
    expect((await assistants({ section: 'B' })).status).toBe(403);
  });

  test('of an extension keeps minutes that were added since, even when it removes the extension', async () => {
    const { assignment, path: its } = await assigned(TIMED);
    const [{ seat }] = room.students;
    const path = `${its}/extensions/${seat.id}`;
    await edit(room.assistant, path, { extraAttempts: 1 });
    const [changing, removing] = [await openForm(room.assistant, path), await openForm(room.assistant, path)];
    await addMinutes(room.staff, assignment, seat, 10);

    expect((await changing({ dueAt: day(1) })).body.values).toMatchObject({ extraMinutes: 10, extraAttempts: 1 });
    expect((await removing({ dueAt: null, closesAt: null, extraMinutes: 0, extraAttempts: 0 })).body.values).toEqual({
      dueAt: day(1),
      closesAt: null,
      extraMinutes: 10,
      extraAttempts: 0,
    });
  });

  test('of a class keeps its new time zone, and its lessons’ new rules', async () => {
    const { id, instructor } = await makeClass({ course: 'field-guide' });
    const [path, lessons] = [`classes/${id}`, `classes/${id}/lessons`];
    const [old, oldLessons] = [await openForm(instructor, path), await openForm(instructor, lessons)];
    await edit(instructor, path, { timeZone: 'UTC' });
    await edit(instructor, lessons, { components: 'hidden' });

    expect((await old({ title: 'Spring' })).body.values).toMatchObject({ title: 'Spring', timeZone: 'UTC' });
    expect((await oldLessons({ components: day(1) })).body.saved).toBe(false);
    expect((await oldLessons({ 'last-words': day(1) })).body.values).toMatchObject({
      components: 'hidden',
      'last-words': day(1),
    });
  });

  test('does not replace a newer class code, or unlink an account that has come since', async () => {
    const { id, instructor, class: made } = await makeClass();
    const db = await database();
    const replace = async () => {
      await instructor('PATCH', `classes/${id}/code`, { replace: made.code });
      return (await db.class.findUnique({ where: { id } })).code;
    };
    const newer = await replace();
    expect([newer === made.code, await replace()]).toEqual([false, newer]);

    const { viewer } = await person('Newcomer');
    const seat = await emptySeat(id, { name: 'Newcomer', userId: viewer.id });
    for (const holder of [null, 'someone-else']) {
      expect((await instructor('DELETE', `classes/${id}/seats/${seat.id}/account`, { holder })).status).toBe(409);
    }
    expect(await db.seat.findUnique({ where: { id: seat.id } })).toEqual(seat);
  });
});

test('of two edits at once, both stand if their fields differ, and one if they clash', async () => {
  const { assignment, path } = await assigned();
  const form = await openForm(room.instructor, path);
  const replies = await Promise.all([form({ weight: 2 }), form({ weight: 3 }), form({ attempts: 4 })]);
  const [two, three, attempts] = replies.map(({ body }) => body.saved);
  expect([two !== three, attempts]).toEqual([true, true]);
  expect(await loadAssignment(assignment.id)).toMatchObject({ weight: two ? 2 : 3, rules: { attempts: 4 } });
});

test('forms of any age change only what their senders changed and had seen', async () => {
  const { path } = await assigned();
  const value = fc.integer({ min: 1, max: 3 });
  const changes = fc.record({ weight: value, attempts: value, percent: value }, { requiredKeys: [] });
  const forms = [await openForm(room.instructor, path)];
  let expected = forms[0].base;
  for (const [age, change] of fc.sample(fc.tuple(fc.nat(4), changes), { seed: 1, numRuns: 40 })) {
    const form = forms.at(-1 - age) ?? forms[0];
    const changed = Object.entries(change).filter(([field, to]) => to !== form.base[field]);
    const clashes = changed.some(([field, to]) => ![to, form.base[field]].includes(expected[field]));
    if (!clashes) expected = { ...expected, ...Object.fromEntries(changed) };
    expect((await form(change)).body).toEqual(
      clashes ? { saved: false, theirs: expected } : { saved: true, values: expected },
    );
    forms.push(await openForm(room.instructor, path));
  }
});

test.each([
  [{ colour: 'red' }, 'There is no “colour” to change.'],
  [{ weight: -1 }, 'The weight must be a number from 0 to 1,000.'],
  [{ title: null }, 'title'],
  [{ 'dueAt:B': 'soon' }, 'A time needs a date and an offset'],
])('an edit to %j is refused', async (values, message) => {
  const reply = await edit(room.instructor, (await assigned()).path, values);
  expect(reply).toMatchObject({ status: 400, body: { message: expect.stringContaining(message) } });
});

describe('added minutes', () => {
  const minutesLeft = async ({ id }) => {
    const { endsAt, startedAt } = await (await database()).attempt.findUnique({ where: { id } });
    return (+endsAt - +startedAt) / 60_000;
  };

  test.each(['everyone', 'Ada'])('for %s are added once however often asked, and can be taken back', async (whom) => {
    const { assignment, path } = await assigned(TIMED);
    const [ada] = room.students;
    const attempt = await sit(assignment, ada, {}, { submit: false });
    const about = { seat: whom === 'Ada' ? ada.seat.id : null };
    const form = await openForm(room.assistant, `${path}/minutes`, about);

    await Promise.all([form({ minutes: 50 }), form({ minutes: 50 })]);
    expect(await minutesLeft(attempt)).toBe(80);
    expect((await form({ minutes: 10 })).body).toEqual({ saved: false, theirs: { minutes: 50 } });
    await edit(room.assistant, `${path}/minutes`, { minutes: 5 }, about);
    expect(await minutesLeft(attempt)).toBe(35);
    expect((await edit(room.assistant, `${path}/minutes`, { minutes: -1 }, about)).status).toBe(400);
    await edit(room.assistant, `${path}/minutes`, { minutes: 0 }, about);

    expect((await loadTerms(await loadAssignment(assignment.id), ada.seat)).timeLimitMs).toBe(30 * 60_000);
    expect(await (await database()).extension.count({ where: { assignmentId: assignment.id } })).toBe(0);
    expect(await trail(assignment)).toEqual([
      `Added 50 minutes to “Work” for ${whom}, which makes 50 added in all.`,
      `Took back 45 minutes of “Work” for ${whom}, which makes 5 added in all.`,
      `Took back 5 minutes of “Work” for ${whom}, which makes 0 added in all.`,
    ]);
  });

  test('lengthen a reopened attempt, and taking them back does not shorten it', async () => {
    const { assignment } = await assigned(TIMED);
    const at = new Date();
    const attempt = await sit(assignment, room.students[0], {}, { at });
    await reopenAttempt(room.staff, assignment, attempt.id, 60, at);
    await addMinutes(room.staff, assignment, null, 5);
    expect(await minutesLeft(attempt)).toBe(65);
    await addMinutes(room.staff, assignment, null, -5);
    expect(await minutesLeft(attempt)).toBe(65);
  });
});
