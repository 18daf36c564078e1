// What must hold after a step: the product's work, cells and totals are the model's.
import { expect } from 'vitest';
import { assignmentsOf } from '@/lib/classroom/assignments/schedule.ts';
import { gradebookOf } from '@/lib/classroom/gradebook/gradebook.ts';
import { overviewsFor } from '@/lib/classroom/gradebook/overview.ts';
import { STATUS_WORDS } from '@/lib/classroom/gradebook/standing.ts';
import { database } from '@/lib/db/database.ts';
import { endOf, rosterOf } from './model/attempts.ts';
import { isReleased } from './model/release.ts';
import { cellOf, outOf, totalOf } from './model/scores.ts';
import { nameOf } from './student-actions.ts';
import { asStaff, FILES } from './term.ts';

const worksIn = (term, room) => term.works.filter((work) => work.class === room && !work.isArchived && !work.isDraft);

/** The product rounds to two places. */
function expectNear(actual, expected, what) {
  if (actual === null || expected === null || !(Math.abs(actual - expected) < 0.00501))
    expect(actual, what).toBe(expected);
}

function expectCell({ status, points, maxPoints }, cell, what) {
  expect(status === 'scored' ? 'number' : STATUS_WORDS[status], what).toBe(cell.kind);
  if (status !== 'scored') return;
  expectNear(points, cell.points, `the points of ${what}`);
  expectNear(maxPoints, cell.max, `the maximum of ${what}`);
}

/** Every attempt is there, in its state, with its end and every answer that was acknowledged. */
export async function checkWork(term, reach) {
  const rows = await (await database()).attempt.findMany({ include: { answers: true } });
  const attempts = term.works.flatMap((work) => work.attempts);
  for (const attempt of attempts) {
    const { work, seat, number, state, answers } = attempt;
    const row = rows.find((each) => each.assignmentId === work.id && each.seatId === seat.id && each.number === number);
    expect(row?.state, nameOf(attempt)).toBe(state);
    if (state === 'running')
      expect(row.endsAt?.getTime() ?? Infinity, `the end of ${nameOf(attempt)}`).toBe(endOf(attempt));
    const stored = row.answers.map(({ question, answer }) => [question, number > 0 && JSON.parse(answer)]);
    const given = [...answers].map(([question, answer]) => [question, number > 0 && (FILES[answer] ?? answer)]);
    expect(Object.fromEntries(stored), `the answers of ${nameOf(attempt)}`).toEqual(Object.fromEntries(given));
    reach(`attempt: ${state}`);
  }
  expect(rows.length, 'the number of attempts').toBe(attempts.length);
}

export async function checkGradebook(term, room, reach) {
  const works = worksIn(term, room);
  const { columns, rows } = await gradebookOf(room.id, { page: 1 });
  expect([columns.length, rows.length]).toEqual([works.length, rosterOf(room).length]);
  for (const seat of rosterOf(room)) {
    const { standings, total } = rows.find(({ student }) => student.id === seat.id);
    for (const work of works) {
      const cell = cellOf(work, seat, term.now);
      expectCell(standings[columns.findIndex(({ id }) => id === work.id)], cell, nameOf({ work, seat }));
      reach(`cell: ${cell.kind}`);
    }
    expectNear(total.percent, totalOf(works, seat, term.now), `the total of ${seat.person.label}`);
  }
}

export async function checkExport(term, room) {
  const works = worksIn(term, room);
  const order = (await assignmentsOf(room.id)).map(({ id }) => works.find((work) => work.id === id));
  const { body } = await asStaff(room, 'GET', `classes/${room.id}/export`);
  const lines = body.split(/\r?\n/).map((line) => line.split(','));
  for (const seat of rosterOf(room)) {
    const cells = lines.find(([name]) => name === seat.person.label).slice(5);
    for (const [n, work] of order.entries()) {
      const { kind, points, max } = cellOf(work, seat, term.now);
      const what = `the export of ${nameOf({ work, seat })}`;
      if (kind === 'number') expectNear(Number(cells[n]), max ? (points * outOf(work.version)) / max : points, what);
      else expect(cells[n], what).toBe(kind);
    }
    const total = cells[order.length];
    expectNear(
      total ? Number(total) : null,
      totalOf(works, seat, term.now),
      `the exported total of ${seat.person.label}`,
    );
  }
}

export async function checkOwnPages(term, room, reach) {
  const assignments = await assignmentsOf(room.id);
  for (const seat of room.isArchived ? [] : rosterOf(room)) {
    for (const { id, standing } of await overviewsFor(seat, assignments)) {
      const work = term.works.find((each) => each.id === id);
      const [cell, what] = [cellOf(work, seat, term.now), `the own page of ${nameOf({ work, seat })}`];
      const isHeld = ['number', 'Awaiting marking'].includes(cell.kind) && !isReleased(work, seat, 'scores', term.now);
      expect(standing === null, `whether ${what} holds the score`).toBe(isHeld);
      if (standing) expectCell(standing, cell, what);
      reach(`own score: ${isHeld ? 'held' : 'shown'}`);
    }
  }
}
