import { beforeAll } from 'vitest';
import { startAttempt } from '@/lib/classroom/attempts/start.ts';
import { database } from '@/lib/db/database.ts';
import { handleOf } from '@/lib/quiz/handles.ts';
import { withFreshSite } from '../support/api.ts';
import { assign, MIDTERM } from '../support/assignments.ts';
import { makeClass } from '../support/classes.ts';

export const minutesFromNow = (minutes) => new Date(Date.now() + minutes * 60_000);
export const plus = (time, seconds) => new Date(time.getTime() + seconds * 1000);
export const option = (text) => handleOf({ id: '', text });
export const reread = async ({ id }) => (await database()).attempt.findUnique({ where: { id } });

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
