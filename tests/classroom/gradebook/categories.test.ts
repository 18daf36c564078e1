import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { assignmentsOf } from '@/lib/classroom/assignments/schedule.ts';
import { categoriesOf } from '@/lib/classroom/gradebook/categories.ts';
import { categoryValues } from '@/lib/classroom/gradebook/category-fields.ts';
import { exportCsv, exportRoundTrip } from '@/lib/classroom/gradebook/export/exports.ts';
import { roundTripSchema } from '@/lib/classroom/gradebook/export/round-trip.ts';
import { gradebookOf } from '@/lib/classroom/gradebook/gradebook.ts';
import { setOverride } from '@/lib/classroom/gradebook/overrides.ts';
import { overviewsFor } from '@/lib/classroom/gradebook/overview.ts';
import { releasedTotals } from '@/lib/classroom/gradebook/released-totals.ts';
import { rounded } from '@/lib/classroom/gradebook/standing.ts';
import { totalOf } from '@/lib/classroom/gradebook/total.ts';
import { setAssignmentArchived } from '@/lib/classroom/teaching/archive.ts';
import { copyClass } from '@/lib/classroom/teaching/copy-class.ts';
import { database } from '@/lib/db/database.ts';
import { withFreshSite } from '../../support/api.ts';
import { assign, LETTER_LAB } from '../../support/assignments.ts';
import { makeClass } from '../../support/classes.ts';
import { edit, openForm } from '../../support/edits.ts';

const category = (id, weight, dropLowest = 0) => ({ id, name: id, weight, dropLowest });

/** `cell` is points, a status, or null for a held score. */
function work(categoryId, cell, { weight = 1, maxPoints = 10 } = {}) {
  const scored = typeof cell === 'number';
  const standing = cell === null ? null : { status: scored ? 'scored' : cell, points: scored ? cell : null, maxPoints };
  return { categoryId, weight, standing };
}

const total = (all, categories) =>
  totalOf(
    all.map(({ standing }) => standing),
    all,
    categories,
  );

describe('the rule', () => {
  const [labs, exams] = [category('labs', 40), category('exams', 60)];
  const dropping = [category('labs', 100, 1)];

  test.each([
    ['weights', 68, [labs, exams], [work('labs', 10), work('labs', 6), work('exams', 6)]],
    ['an empty category', 80, [labs, exams], [work('labs', 8)]],
    ['a category with nothing graded', 80, [labs, exams], [work('labs', 8), work('exams', 'marking')]],
    ['weights under 100', 62.5, [category('a', 10), category('b', 30)], [work('a', 10), work('b', 5)]],
    ['weights over 100', 75, [category('a', 80), category('b', 80)], [work('a', 10), work('b', 5)]],
    ['other work, with 40 left', 70, [exams], [work('exams', 5), work(null, 10)]],
    ['other work, with nothing left', 50, [labs, exams], [work('exams', 5), work(null, 10)]],
    ['only a category that weighs nothing', null, [category('a', 0)], [work('a', 5)]],
    ['dropping what is missing', 80, dropping, [work('labs', 8), work('labs', 'missing')]],
    ['an excuse, which uses no drop', 80, dropping, [work('labs', 8), work('labs', 2), work('labs', 'excused')]],
    ['the last score, which stays', 0, dropping, [work('labs', 'missing'), work('labs', 'not-due')]],
    ['unequal points', 100, dropping, [work('labs', 2, { maxPoints: 2 }), work('labs', 50, { maxPoints: 100 })]],
    [
      'unequal weights',
      90,
      dropping,
      [work('labs', 10, { weight: 9 }), work('labs', 0), work('labs', 2, { weight: 9 })],
    ],
  ])('with %s gives %s', (_, percent, categories, all) => {
    expect(total(all, categories).percent).toBe(percent);
  });

  const cell = fc.oneof(
    { weight: 4, arbitrary: fc.integer({ min: 0, max: 12 }) },
    fc.constantFrom('missing', 'excused', 'marking', 'grading', 'in-progress', 'not-due', null),
  );
  const size = fc.record({
    weight: fc.constantFrom(0, 0.5, 1, 1, 3, 20),
    maxPoints: fc.constantFrom(0, 7, 10, 10, 12),
  });
  const anyWork = fc.array(
    fc.tuple(fc.constantFrom('a', 'a', 'b', null), cell, size).map((parts) => work(...parts)),
    { maxLength: 10 },
  );
  const anyCategory = (id) => fc.tuple(fc.nat(100), fc.nat(3)).map((numbers) => category(id, ...numbers));
  const anyCategories = fc.tuple(anyCategory('a'), anyCategory('b'), anyCategory('empty'));
  const holds = (check) => fc.assert(fc.property(anyWork, anyCategories, check), { seed: 17, numRuns: 400 });

  const counts = ({ standing, weight }) =>
    ['scored', 'missing'].includes(standing?.status) && standing.maxPoints > 0 && weight > 0;
  const sum = (all, value) => all.reduce((sofar, each) => sofar + value(each), 0);
  const meanOf = (all) =>
    (100 * sum(all, ({ weight, standing }) => (weight * (standing.points ?? 0)) / standing.maxPoints)) /
    sum(all, ({ weight }) => weight);
  const waysToKeep = (all, count) =>
    count === 0
      ? [[]]
      : all.flatMap((first, at) => waysToKeep(all.slice(at + 1), count - 1).map((rest) => [first, ...rest]));

  test('without categories is exactly the mean by weight', () =>
    holds((all) => {
      const counting = all.filter(counts);
      expect(total(all, []).percent).toBe(counting.length > 0 ? rounded(meanOf(counting)) : null);
    }));

  test('agrees with trying every way to drop', () =>
    holds((all, categories) => {
      const rest = category(null, Math.max(0, 100 - sum(categories, ({ weight }) => weight)));
      const { percent, dropped } = total(all, categories);
      const parts = [...categories, rest].flatMap(({ id, weight, dropLowest }) => {
        const members = all.filter((each) => each.categoryId === id && counts(each));
        if (members.length === 0) return [];
        const best = Math.max(...waysToKeep(members, Math.max(1, members.length - dropLowest)).map(meanOf));
        expect(meanOf(members.filter((each) => !dropped.includes(all.indexOf(each))))).toBeCloseTo(best, 8);
        return { weight, best };
      });
      const whole = sum(parts, ({ weight }) => weight);
      expect(percent).toBe(whole ? rounded(sum(parts, ({ weight, best }) => weight * best) / whole) : null);
    }));

  test('is the same in any order, and without the work that does not count', () =>
    holds((all, categories) => {
      const { percent, subtotals } = total(all.filter(counts).reverse(), categories);
      expect(total(all, categories)).toMatchObject({ percent, subtotals });
    }));

  test('never falls for a better score, or for one more drop', () =>
    holds((all, categories) => {
      const before = total(all, categories).percent ?? 0;
      const lenient = categories.map((each) => ({ ...each, dropLowest: each.dropLowest + 1 }));
      expect(total(all, lenient).percent ?? 0).toBeGreaterThanOrEqual(before);
      for (const one of all.filter(counts)) {
        const standing = { ...one.standing, status: 'scored', points: (one.standing.points ?? 0) + 1 };
        const raised = all.with(all.indexOf(one), { ...one, standing });
        expect(total(raised, categories).percent ?? 0).toBeGreaterThanOrEqual(before);
      }
    }));
});

describe('in a class', () => {
  withFreshSite();

  /** Ada has 9, 5 and 7 in three labs, of which the last is held, and 6 in the exam. */
  async function term() {
    const room = await makeClass({ course: 'exam-hall', students: [{ name: 'Ada', login: 'ada' }] });
    const [{ seat }] = room.students;
    const score = (assignment, points, revision = 0) =>
      setOverride(room.staff, assignment, seat.id, { points, excused: false, comment: '', revision });
    const all = [];
    for (const [title, points] of Object.entries({ First: 9, Second: 5, Held: 7, Exam: 6 })) {
      all.push(
        await assign(room, LETTER_LAB, { title, rules: title === 'Held' ? { release: { scores: 'held' } } : {} }),
      );
      await score(all.at(-1), points);
    }
    const [labs, exams, path] = [randomUUID(), randomUUID(), `classes/${room.id}/categories`];
    await edit(room.instructor, path, {
      ...categoryValues({ id: labs, name: '=Labs', weight: 40, dropLowest: 1 }),
      ...categoryValues({ id: exams, name: 'Exams', weight: 60, dropLowest: 0 }),
      ...Object.fromEntries(all.map(({ id, title }) => [`in:${id}`, title === 'Exam' ? exams : labs])),
    });
    const percent = async () => (await gradebookOf(room.id, { page: 1 })).rows[0].total.percent;
    return { room, seat, all, labs, exams, path, score, percent };
  }

  test('a held score moves the total of staff, and nothing that its student or the LMS is shown', async () => {
    const { room, seat, all, score, percent } = await term();
    async function shown() {
      const [{ total: sent }] = await releasedTotals(room.id);
      expect(total(await overviewsFor(seat, await assignmentsOf(room.id)), await categoriesOf(room.id))).toEqual(sent);
      return sent;
    }
    const before = await shown();
    expect([await percent(), before.percent, before.dropped]).toEqual([68, 72, [1]]);
    await score(all[2], 0, 1);
    expect([await percent(), await shown()]).toEqual([64, before]);
  });

  test('archived work and drafts use no drop, and a copy has categories of its own', async () => {
    const { room, all, labs, percent } = await term();
    const draft = await assign(room, LETTER_LAB, { dueAt: '2020-01-01T00:00:00Z' });
    await (await database()).assignment.update({ where: { id: draft.id }, data: { isDraft: true, categoryId: labs } });
    expect(await percent()).toBe(68);
    await setAssignmentArchived(room.staff, all[1], true);
    expect(await percent()).toBe(72);

    const copy = await copyClass(room.staff, { title: 'Next', days: 7 });
    const copies = await categoriesOf(copy.id);
    expect(copies).toMatchObject([{ name: '=Labs', weight: 40, dropLowest: 1 }, { name: 'Exams' }]);
    const placed = (await assignmentsOf(copy.id, 'planned')).map(({ categoryId }) => categoryId);
    expect(placed).toEqual([0, 0, 0, 1].map((at) => copies[at].id));
    expect(placed).not.toContain(labs);
  });

  test('an old form undoes no newer change', async () => {
    const { room, all, labs, exams, path } = await term();
    const old = await openForm(room.instructor, path);
    const removing = { [`name:${exams}`]: null, [`weight:${exams}`]: null, [`drop:${exams}`]: null };
    const removal = { ...removing, [`in:${all[3].id}`]: null };
    await edit(room.instructor, path, { [`weight:${labs}`]: 30, [`in:${all[0].id}`]: exams });
    expect((await old({ [`drop:${labs}`]: 2 })).body.values).toMatchObject({
      [`weight:${labs}`]: 30,
      [`in:${all[0].id}`]: exams,
    });
    for (const changes of [{ [`weight:${labs}`]: 50 }, removal]) expect((await old(changes)).body.saved).toBe(false);
    expect((await edit(room.instructor, path, { ...removal, [`in:${all[0].id}`]: null })).body.saved).toBe(true);
    for (const changes of [{ [`weight:${exams}`]: 10 }, { [`in:${all[1].id}`]: exams }]) {
      expect((await old(changes)).body.saved).toBe(false);
    }
    expect(await categoriesOf(room.id)).toEqual([{ id: labs, name: '=Labs', weight: 30, dropLowest: 2 }]);
  });

  test('bad values, and another class’s ids, change nothing', async () => {
    const [{ room, all, labs, exams, path }, other] = [await term(), await term()];
    const before = await Promise.all([room.id, other.room.id].map((id) => categoriesOf(id)));
    for (const [changes, message] of [
      [{ [`weight:${labs}`]: 101 }, 'from 0 to 100'],
      [{ [`drop:${labs}`]: 0.5 }, 'whole number'],
      [{ [`name:${labs}`]: ' ' }, 'needs a name'],
      [{ [`name:${exams}`]: '=LABS' }, 'same name'],
      [{ [`in:${all[0].id}`]: other.labs }, 'Choose another'],
      [categoryValues(category(other.labs, 5)), 'not one of this class’s'],
    ]) {
      const reply = await edit(room.instructor, path, changes);
      expect([reply.status, reply.body.message]).toEqual([400, expect.stringContaining(message)]);
    }
    await edit(room.instructor, path, { [`in:${other.all[0].id}`]: labs });
    expect(await Promise.all([room.id, other.room.id].map((id) => categoriesOf(id)))).toEqual(before);
    expect(await other.percent()).toBe(68);
  });

  test('the total and a category go into a file, and then no assignment does unasked', async () => {
    const { room, labs } = await term();
    expect((await exportCsv(room.staff)).trim().split('\r\n')).toEqual([
      expect.stringMatching(/,Awaiting marking,"?'=Labs \(%\)"?,Exams \(%\)$/),
      expect.stringMatching(/,68,0,0,0,80,60$/),
    ]);
    async function filled(heading, options = {}) {
      const file = `Student,ID,SIS Login ID,Section,${heading} (7)\nPoints Possible,,,,25\nAda,1,ada,A,\n`;
      const { bytes } = await exportRoundTrip(room.staff, Buffer.from(file), roundTripSchema.parse(options));
      return Buffer.from(bytes).toString().trim().split('\r\n').at(-1);
    }
    expect(await filled('Essay')).toBe('Ada,1,ada,A,9,5,7,6');
    expect(await filled('Total in Warren')).toBe('Ada,1,ada,A,17');
    expect(await filled('Essay', { targets: { [labs]: { column: 4 } } })).toBe('Ada,1,ada,A,20');
  });
});
