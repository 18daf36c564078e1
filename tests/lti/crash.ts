// Sends 300 students' scores from a real `warren start` to an LMS that fails, hangs and throttles, and kills it halfway.
import { expect } from '@playwright/test';
import type { PrismaClient } from '../../lib/db/generated/client.ts';
import { MIDTERM } from '../support/exam-hall.ts';
import { SOON, startWarren } from '../support/start-warren.ts';
import { browserOf } from './browser.ts';
import { type Fault, Platform, students, TEACHER } from './platform.ts';

const STUDENTS = students(300);
const HANGS_AFTER = 120;

const FAULTS: Record<number, Fault> = {
  3: { status: 503 },
  7: 'lost',
  11: { status: 500, body: '<html>Error</html>' },
};

/** `env` names an empty database, which `open` opens. */
export async function sendThroughCrash(env: object, open: () => Promise<PrismaClient>, instances = 1) {
  const lms = await new Platform('moodle').start();
  const course = lms.addCourse([TEACHER, ...STUDENTS]);
  const running: Awaited<ReturnType<typeof startWarren>>[] = [];
  const killAll = () => Promise.all(running.splice(0).map((warren) => warren.kill()));
  async function startAll() {
    while (running.length < instances) {
      running.push(await startWarren(env));
      lms.tool.origin = await running.at(-1).find(/ready at (\S+)/);
    }
  }
  const teacher = browserOf(async (method, path, body, headers) => {
    const reply = await fetch(`${lms.tool.origin}/api/${path}`, { method, body, headers, redirect: 'manual' });
    const isJson = reply.headers.get('Content-Type')?.includes('json');
    return { status: reply.status, headers: reply.headers, body: await (isJson ? reply.json() : reply.text()) };
  });
  async function call(method: string, path: string, body?) {
    const reply = await teacher(method, path, body);
    expect(reply.status, reply.body.message).toBe(200);
    return reply.body;
  }

  let db: PrismaClient;
  try {
    await startAll();
    db = await open();
    const account = { login: 'tess', password: 'correct horse' };
    await call('POST', `account/${await running.at(-1).find(/(invitation\/\w+)/)}`, { account });
    await call('POST', 'administration/lms/platforms', lms.settings);
    const asked = await teacher.answer(await teacher.launch(lms, TEACHER, { course: course.id }), 'account', {
      existing: account,
    });
    const { at } = await teacher.answer(asked, 'class', {
      kind: 'new',
      title: 'Large',
      course: 'exam-hall',
      timeZone: 'UTC',
    });
    const path = at.replace('/teach/', 'classes/');
    const { id } = await call('POST', `${path}/assignments`, { source: MIDTERM, title: 'Test', opensNow: true });
    await teacher.place(lms, TEACHER, course.id, [id]);
    await call('POST', `${path}/lms/sync`);
    await expect.poll(() => db.seat.count(), SOON).toBe(STUDENTS.length);

    // Each student's first score meets a fault by their number. Then the LMS throttles, and at last it hangs.
    const [tried, hanging] = [new Set<string>(), new Set<string>()];
    lms.fault = (kind, body) => {
      const { userId } = kind === 'POST scores' && JSON.parse(body);
      if (!userId) return undefined;
      if (tried.size >= HANGS_AFTER) return hanging.add(userId) && 'hang';
      if (tried.has(userId)) return undefined;
      return tried.add(userId).size === HANGS_AFTER / 2
        ? { status: 429, headers: { 'Retry-After': '1' } }
        : FAULTS[userId % 20];
    };
    const members = await db.ltiMember.findMany({ where: { seatId: { not: null } } });
    const wanted: Record<string, number> = {};
    function override({ subject, seatId }, points: number, revision: number) {
      wanted[subject] = points;
      return call('PUT', `${path}/assignments/${id}/overrides/${seatId}`, {
        points,
        excused: false,
        comment: '',
        revision,
      });
    }
    await Promise.all(members.map((member) => override(member, (Number(member.subject) % 45) / 4, 0)));
    await call('POST', `${path}/lms/sync`);
    await expect.poll(() => hanging.size, SOON).toBeGreaterThan(0);
    await killAll();
    expect(Object.keys(course.book.points('Test')).length).toBeLessThan(STUDENTS.length / 2);

    lms.fault = () => undefined;
    // As if the dead process's lease had run out.
    expect(
      await db.ltiCourse.updateMany({ where: { lease: { not: null } }, data: { leasedUntil: new Date(0) } }),
    ).toEqual({ count: 1 });
    await startAll();
    const unsent = () => db.ltiScore.count({ where: { state: { not: 'sent' } } });
    await expect.poll(unsent, SOON).toBe(0);
    expect(course.book.points('Test')).toEqual(wanted);

    // The requests that hung arrive after newer scores for the same students.
    for (const member of members.filter(({ subject }) => hanging.has(subject))) await override(member, 12, 1);
    await call('POST', `${path}/lms/sync`);
    await expect.poll(() => course.book.points('Test'), SOON).toEqual(wanted);
    for (const arrive of lms.hung) await arrive();
    expect(course.book.points('Test')).toEqual(wanted);
    expect(Object.keys(wanted)).toHaveLength(STUDENTS.length);
  } finally {
    await killAll();
    await db?.$disconnect();
    lms.stop();
  }
}
