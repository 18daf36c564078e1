import { expect, test } from 'vitest';
import { assignmentsOf } from '@/lib/classroom/assignments/schedule.ts';
import { database } from '@/lib/db/database.ts';
import { withFreshSite } from '../support/api.ts';
import { MIDTERM } from '../support/assignments.ts';
import { edit } from '../support/edits.ts';
import { handIn, inDays, newRoom } from './setting.ts';

withFreshSite();

const at = (day, offset = '-05:00') => new Date(`2031-03-${day}T17:00${offset}`).toISOString();
const DATED = {
  ...{ opensAt: at('03'), dueAt: at('05'), closesAt: at('06') },
  sectionDates: [{ section: 'Evening', dueAt: at('06') }],
  rules: { release: { answers: 'dated', scores: 'released' }, releaseAt: { answers: at('07') } },
};
const A_WEEK_ON = { opensAt: at('10', '-04:00'), 'dueAt:Evening': at('13', '-04:00'), answersAt: at('14', '-04:00') };
const SHIFT = { kind: 'shift', days: 7 };

test('a shift keeps the time of day, is in the audit trail, and is made once when it is sent twice', async () => {
  const room = await newRoom();
  const ids = [await room.add(DATED), await room.add({ ...DATED, isDraft: true })];
  const send = await room.planner(...ids);
  const replies = [...(await Promise.all([send(SHIFT), send(SHIFT)])), await send(SHIFT)];
  expect(replies.map(({ body }) => body)).toEqual(Array(3).fill({ saved: true }));
  for (const id of ids) expect(await room.valuesOf(id)).toMatchObject(A_WEEK_ON);
  expect(await room.audited('assignment.change')).toEqual(
    Array(2).fill(
      expect.stringContaining('date for answers from Fri 7 Mar 2031, 17:00 EST to Fri 14 Mar 2031, 17:00 EDT'),
    ),
  );
});

test('an old page changes nothing if one of its assignments has changed in a way that matters', async () => {
  const { instructor, path, ...room } = await newRoom();
  const ids = [
    await room.add({ ...DATED, isDraft: true }),
    await room.add({ ...DATED, title: 'Second', isDraft: true }),
  ];
  const send = await room.planner(...ids);
  await edit(instructor, `${path}/assignments/${ids[1]}`, { 'closesAt:Morning': at('07') });
  const before = await room.planned();
  for (const change of [SHIFT, { kind: 'publish' }, { kind: 'delete' }, { kind: 'edit', values: {}, lateDays: 2 }]) {
    expect((await send(change)).body).toEqual({ saved: false, changed: ['Second'] });
  }
  expect(await room.planned()).toEqual(before);
  expect((await send({ kind: 'edit', values: { attempts: 3 } })).body).toEqual({ saved: true });
  expect(await room.valuesOf(ids[1])).toMatchObject({ attempts: 3, 'closesAt:Morning': at('07') });
});

test('one assignment that refuses a change is named, and stops all of it', async () => {
  const room = await newRoom();
  const ids = [await room.add({ isDraft: true }), await room.add({ ...DATED, title: 'Second' })];
  const [send, before] = [await room.planner(...ids), await room.planned()];
  expect((await send({ kind: 'edit', values: { dueAt: at('01') } })).body.message).toBe(
    '“Second”: The assignment would be due before it opens. Nothing was changed.',
  );
  expect((await send({ kind: 'delete' })).status).toBe(409);
  expect((await send({ kind: 'edit', values: { categoryId: 'strange' } })).status).toBe(400);
  expect((await send({ kind: 'edit', values: { dueAt: 'soon' }, lateDays: 1 })).status).toBe(400);
  expect([await room.planned(), await room.audited('assignment.change')]).toEqual([before, []]);
  const other = await newRoom();
  expect((await (await other.planner(ids[0]))({ kind: 'publish' })).status).toBe(404);
  await (await other.planner(ids[0]))({ kind: 'delete' });
  expect(await room.planned()).toEqual(before);
});

test('days for late work count from each due time, a section’s too', async () => {
  const room = await newRoom();
  const id = await room.add(DATED);
  await (await room.planner(id))({ kind: 'edit', values: { percent: 10 }, lateDays: 4 });
  expect(await room.valuesOf(id)).toMatchObject({
    closesAt: at('09', '-04:00'),
    'closesAt:Evening': at('10', '-04:00'),
    percent: 10,
  });
});

test('a duplicate is one shifted draft, and so is the work in a copy of the class', async () => {
  const { instructor, path, ...room } = await newRoom();
  const send = await room.planner(await room.add(DATED));
  for (const _ of [1, 2]) await send({ kind: 'duplicate', days: 7, requestId: 'the-same-one' });
  const [, copy, ...more] = await room.planned();
  expect([copy.isDraft, more]).toEqual([true, []]);
  expect(await room.valuesOf(copy.id)).toMatchObject({ ...A_WEEK_ON, title: 'Work (copy)', scores: 'held' });

  const { body } = await instructor('POST', `${path}/copies`, { title: 'Next', days: 7 });
  const copies = await assignmentsOf(body.id, 'planned');
  expect(copies.map(({ isDraft }) => isDraft)).toEqual([false, true]);
  expect(await room.valuesOf(copies[0].id)).toMatchObject(A_WEEK_ON);
});

test('all warnings are asked at once, and an extension never leaves its student less time than the class', async () => {
  const { instructor, path, ada, bo, ...room } = await newRoom();
  const closed = await room.add({ title: 'Closed', source: MIDTERM, opensAt: inDays(-3), closesAt: inDays(1) });
  await handIn(ada, closed);
  await edit(instructor, `${path}/assignments/${closed}`, { closesAt: inDays(-1) });
  const open = await room.add({ title: 'Open', dueAt: inDays(1) });
  await edit(instructor, `${path}/assignments/${open}/extensions/${ada.seat.id}`, {
    dueAt: inDays(3),
    extraAttempts: 1,
  });
  await edit(instructor, `${path}/assignments/${open}/extensions/${bo.seat.id}`, { dueAt: inDays(30) });

  const [send, before] = [await room.planner(closed, open), await room.planned()];
  expect((await send(SHIFT)).body.message.split('\n')).toEqual([
    'Ada and Bo could already have read the answers or solutions of “Closed”.',
    '1 student has already started “Closed”. Their attempts stay, though it would open later.',
    'The new dates of “Open” are later than the extension of Ada, and would replace it.',
  ]);
  expect(await room.planned()).toEqual(before);
  expect((await send(SHIFT, '?confirmed')).body).toEqual({ saved: true });
  const extensions = await (await database()).extension.findMany({
    where: { assignmentId: open },
    orderBy: { seat: { name: 'asc' } },
  });
  expect(extensions).toMatchObject([{ dueAt: null, extraAttempts: 1 }, { dueAt: expect.any(Date) }]);
});

test('staff are asked before a shift ends a running attempt, or work is published past due', async () => {
  const { ada, ...room } = await newRoom();
  const id = await room.add({ closesAt: inDays(1) });
  const { body } = await ada('POST', `assignments/${id}/attempts`, { number: 1 });
  expect((await (await room.planner(id))({ kind: 'shift', days: -2 })).body.message).toContain(
    'end the attempt of Ada',
  );
  await (await room.planner(id))(SHIFT);
  expect((await ada('GET', `attempts/${body.id}`)).body.endsAt).toBe(
    Date.parse(`${(await room.valuesOf(id)).closesAt}`),
  );
  const old = await room.add({ dueAt: inDays(-1), isDraft: true });
  expect((await (await room.planner(old))({ kind: 'publish' })).body.message).toContain('already past due');
});
