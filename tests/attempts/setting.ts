import { beforeAll } from 'vitest';
import { loadAssignment } from '@/lib/classroom/assignments/schedule.ts';
import { startAttempt } from '@/lib/classroom/attempts/start.ts';
import { columnOf, readColumn } from '@/lib/classroom/gradebook/book.ts';
import { standingText } from '@/lib/classroom/gradebook/words.ts';
import { database } from '@/lib/db/database.ts';
import { handleOf } from '@/lib/quiz/handles.ts';
import { withFreshSite } from '../support/api.ts';
import { assign, MIDTERM } from '../support/assignments.ts';
import { makeClass } from '../support/classes.ts';

export const minutesFromNow = (minutes) => new Date(Date.now() + minutes * 60_000);
export const plus = (time, seconds) => new Date(time.getTime() + seconds * 1000);
export const option = (text) => handleOf({ id: '', text });
export const reread = async ({ id }) => (await database()).attempt.findUnique({ where: { id } });

/** The student's cell in the gradebook. */
export async function cellOf({ id }, { seat }, now = new Date()) {
  const [{ entry }] = await readColumn(await columnOf(await loadAssignment(id)), [seat], now);
  return standingText(entry.standing);
}

/** One class for the file, in which `ada` has the usual time and `bo` time and a half. */
export function withExamHall() {
  withFreshSite();
  const hall = {
    class: undefined as Awaited<ReturnType<typeof makeClass>>,
    get ada() {
      return hall.class.students[0];
    },
    get bo() {
      return hall.class.students[1];
    },
    /** A new assignment, which `ada` has started. */
    async begin(settings = {}, source: object = MIDTERM, now = new Date()) {
      const assignment = await assign(hall.class, source, settings);
      const attempt = await startAttempt(assignment, hall.ada.seat, { number: 1 }, now);
      return { assignment, attempt, path: `attempts/${attempt.id}` };
    },
  };
  beforeAll(async () => {
    hall.class = await makeClass({ course: 'exam-hall', students: ['Ada', { name: 'Bo', extraTime: 1.5 }] });
  });
  return hall;
}
