import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { loadSnapshot } from '@/lib/classroom/assignments/snapshots.ts';
import { loadWork } from '@/lib/classroom/attempts/work.ts';
import { upgradeClasses } from '@/lib/classroom/gradebook/upgrade.ts';
import { restore } from '@/lib/db/backup.ts';
import { database } from '@/lib/db/database.ts';
import { withFreshSite } from '../support/api.ts';
import { assign, MIDTERM } from '../support/assignments.ts';
import { sit } from '../support/attempts.ts';
import { makeClass } from '../support/classes.ts';
import { RELEASES, summary } from '../support/releases.ts';
import { tempFolder } from '../support/temp-folder.ts';
import { cellOf, minutesFromNow, reread } from './setting.ts';

withFreshSite();

async function upgradeLines() {
  const rows = await (await database()).auditEntry.findMany({
    where: { action: { endsWith: '.upgrade' } },
    orderBy: { id: 'asc' },
  });
  return rows.map(({ seatId, summary }) => [seatId, summary]);
}

test('two instances that start together say once whose totals moved, and take no earned points', async () => {
  const db = await database();
  const room = await makeClass({ course: 'exam-hall', students: ['Ada', 'Bo', 'Cy', 'Di', 'Ed'] });
  const [opened, replaced, improved, reader, reopened] = room.students;
  const [dueAt, now] = [minutesFromNow(60).toISOString(), minutesFromNow(120)];
  const quiz = await assign(room, MIDTERM, { title: 'Quiz', dueAt, rules: { attempts: 2, counts: 'latest' } });
  const lesson = await assign(room, { kind: 'lesson', id: 'letters' }, { title: 'Lesson', dueAt, weight: 0 });
  const asReleased = ({ id }, data) => db.attempt.update({ where: { id }, data });
  await sit(quiz, opened, {}, { submit: false });
  for (const [who, first, second] of [
    [replaced, { router: 'sealed-right' }, {}],
    [improved, {}, { router: 'sealed-right' }],
  ]) {
    await sit(quiz, who, first);
    await asReleased(await sit(quiz, who, second, { number: 2 }), { state: 'collected' });
  }
  const endless = await asReleased(await sit(quiz, reopened), {
    state: 'running',
    submittedAt: null,
    reopenedUntil: now,
  });
  await db.override.create({ data: { assignmentId: quiz.id, seatId: reader.seat.id, points: 6, revision: 1 } });
  const given = { course: 'exam-hall', quiz: 'letters', quizVersion: '', question: 'holds', answer: 'true' };
  await db.practiceAnswer.create({
    data: { ...given, userId: reader.viewer.id, requestId: 'a', answeredAt: new Date() },
  });
  await db.class.updateMany({ data: { needsUpgrade: true } });

  await Promise.all([upgradeClasses(now), upgradeClasses(now)]);
  await upgradeClasses(now);
  expect(await upgradeLines()).toEqual([
    [opened.seat.id, 'The upgrade changed the total from none to 0%. “Quiz” went from In progress to Missing.'],
    [replaced.seat.id, 'The upgrade changed the total from 0% to 16.67%. “Quiz” went from 0 / 12 to 2 / 12.'],
    [reader.seat.id, 'The upgrade left the total at 50%. “Lesson” went from Missing to 1 / 6.'],
    [reopened.seat.id, expect.stringContaining('reopened with no end')],
    [null, 'Warren was upgraded, and its rules of grading changed the grades of 4 students.'],
  ]);
  const cells = [cellOf(quiz, replaced, now), cellOf(quiz, improved, now), cellOf(lesson, reader, now)];
  expect(await Promise.all(cells)).toEqual(['2 / 12', '2 / 12', '1 / 6']);
  expect(await db.override.findMany()).toMatchObject([{ points: 6, maxPoints: 12 }]);
  expect((await reread(endless)).endsAt).toEqual(now);
});

test('a backup of release 0.1.0 is upgraded after it is restored, and all that it holds can be read', async () => {
  const kept = JSON.parse(readFileSync(join(RELEASES, '0.1.0.json'), 'utf8'));
  await restore(join(tempFolder({ old: gunzipSync(readFileSync(join(RELEASES, '0.1.0.db.gz'))) }), 'old'), {
    replace: true,
  });
  await upgradeClasses(new Date(kept.now));
  expect((await summary(kept.now, [])).export).toEqual(kept.export);
  expect(await upgradeLines()).toEqual([[null, expect.stringContaining('of 0 students')]]);
  for (const { hash, body } of await (await database()).snapshot.findMany()) {
    expect(await loadSnapshot(hash)).toEqual(JSON.parse(body));
  }
  const work = await loadWork({});
  expect(work).toHaveLength(kept.rows.Attempt);
  expect(work.filter(({ state, submittedAt }) => (state === 'running') !== (submittedAt === null))).toEqual([]);
});
