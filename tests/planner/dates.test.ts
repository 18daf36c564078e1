import { expect, test } from 'vitest';
import { loadAssignment } from '@/lib/classroom/assignments/schedule.ts';
import { overviewFor } from '@/lib/classroom/gradebook/overview.ts';
import { lateJoiners, workToCatchUp } from '@/lib/classroom/teaching/late-joiner.ts';
import { withFreshSite } from '../support/api.ts';
import { MIDTERM } from '../support/assignments.ts';
import { emptySeat, person } from '../support/classes.ts';
import { edit } from '../support/edits.ts';
import { handIn, inDays, newRoom } from './setting.ts';

withFreshSite();

const dated = (at) => ({
  release: { scores: 'dated', answers: 'dated', solutions: 'dated' },
  releaseAt: { scores: at, answers: at, solutions: at },
});

test('scores come out on their date, and keys when nobody can answer either', async () => {
  const { ada, bo, instructor, path, ...room } = await newRoom();
  const date = inDays(2);
  const id = await room.add({ source: MIDTERM, opensNow: true, closesAt: inDays(1), rules: dated(date) });
  await handIn(ada, id);
  const outAt = async (time) => {
    const { released } = await overviewFor(ada.seat, await loadAssignment(id), new Date(time));
    return Object.keys(released).filter((part) => released[part]);
  };
  expect(await outAt(Date.parse(date) - 1)).toEqual([]);
  expect(await outAt(date)).toEqual(['scores', 'answers', 'solutions']);
  await edit(instructor, `${path}/assignments/${id}/extensions/${bo.seat.id}`, { dueAt: inDays(4) });
  expect(await outAt(inDays(3))).toEqual(['scores']);
  expect(await outAt(inDays(5))).toEqual(['scores', 'answers', 'solutions']);

  await edit(instructor, `${path}/assignments/${id}`, { answers: 'held' });
  expect(await room.valuesOf(id)).toMatchObject({ answersAt: null, solutionsAt: date });
  await expect(room.add({ dueAt: date, rules: dated(date) })).rejects.toThrow('only if there is a closing time');
  await expect(room.add({ closesAt: date, rules: dated(null) })).rejects.toThrow('need that date');
});

test('one action gives a late joiner new dates, after a warning, and staff are told who needs them', async () => {
  const { assistant, path, ...room } = await newRoom();
  const closed = await room.add({ title: 'Closed', closesAt: new Date().toISOString() });
  const soon = await room.add({ title: 'Soon', dueAt: inDays(1), closesAt: inDays(20) });
  await room.add({ title: 'Later', dueAt: inDays(30) });
  await room.add({ title: 'Not open', opensAt: inDays(1), dueAt: inDays(2) });
  await room.add({ title: 'Draft', dueAt: inDays(-1), isDraft: true });
  const cy = Object.assign(await person('Cy'), { seat: await emptySeat(room.id, { name: 'Cy' }) });
  await room.instructor('PUT', `${path}/seats/${cy.seat.id}/account`, { login: cy.viewer.login });
  const joiners = async () => lateJoiners(room.id, await room.planned());
  expect(await joiners()).toEqual([{ id: cy.seat.id, name: 'Cy', missed: 1 }]);

  const work = await workToCatchUp(cy.seat);
  expect(work.map(({ title }) => title)).toEqual(['Closed', 'Soon', 'Later']);
  const send = (dueAt, query = '') => assistant('POST', `${path}/seats/${cy.seat.id}/dates${query}`, { dueAt, work });
  const dueAt = inDays(7);
  expect((await send(inDays(-1))).status).toBe(400);
  expect((await send(dueAt)).body.message).toBe('Cy could already have read the answers or solutions of “Closed”.');
  for (const _ of [1, 2]) expect((await send(dueAt, '?confirmed')).body).toEqual({ saved: true });
  expect((await send(inDays(9), '?confirmed')).body.changed.sort()).toEqual(['Closed', 'Soon']);

  expect(await room.audited('extension.change')).toHaveLength(2);
  const { terms } = await overviewFor(cy.seat, await loadAssignment(soon));
  expect(terms).toMatchObject({
    dueAt: new Date(dueAt),
    closesAt: new Date(`${(await room.valuesOf(soon)).closesAt}`),
  });
  expect((await cy('POST', `assignments/${closed}/attempts`, { number: 1 })).status).toBe(200);
  expect(await joiners()).toEqual([]);
});
