// A site with an administrator, and courses of the small LMS that are linked to its classes.
import { afterAll, beforeAll, expect } from 'vitest';
import { viewerOf } from '@/lib/classroom/accounts/session.ts';
import { staffOf } from '@/lib/classroom/classes/access.ts';
import { listStaff } from '@/lib/classroom/enrolment/staff.ts';
import { publicKeys } from '@/lib/classroom/lti/keys.ts';
import { lmsReport } from '@/lib/classroom/lti/report.ts';
import { takeTurn } from '@/lib/classroom/lti/sync/turn.ts';
import { database } from '@/lib/db/database.ts';
import { visitor, withFreshSite } from '../support/api.ts';
import { assign, MIDTERM } from '../support/assignments.ts';
import { person } from '../support/classes.ts';
import { browserOf } from './browser.ts';
import { Platform, TEACHER, type User } from './platform.ts';

export const newBrowser = () => browserOf(visitor());

export const signedInAs = (browser) => viewerOf(new Headers({ cookie: browser.cookie() }));

/** Launches for the first time, with a new account. Resolves to the browser. */
export async function joinStaff(ours, user: User) {
  const { browser, ...asked } = await ours.open(user);
  await browser.answer(asked, 'account');
  return browser;
}

export const posts = async ({ staff }) => (await listStaff(staff)).map(({ name, role }) => `${name}: ${role}`).sort();

export const NEW_CLASS = { kind: 'new', title: 'Messaging', course: 'exam-hall', timeZone: 'UTC' };

export function withLmsSite() {
  withFreshSite();
  const started: Platform[] = [];
  const site = { administrator: undefined, start, register, linked };
  beforeAll(async () => {
    site.administrator = await person('Administrator', { role: 'administrator' });
  });
  afterAll(() => {
    for (const lms of started) lms.stop();
  });

  async function start(product: Platform['product']) {
    const lms = await new Platform(product).start();
    lms.tool.keys = publicKeys;
    started.push(lms);
    return lms;
  }

  async function register(product: Platform['product'], settings = {}) {
    const lms = await start(product);
    const { status, body } = await site.administrator('POST', 'administration/lms/platforms', {
      ...lms.settings,
      ...settings,
    });
    expect(status, body.message).toBe(200);
    return Object.assign(lms, { id: body.id as string });
  }

  /** A course whose teacher has linked it to a new class. Nothing has been synced yet. */
  async function linked(product: Platform['product'], users: User[] = []) {
    const [db, lms, teacher] = [await database(), await register(product), newBrowser()];
    const course = lms.addCourse([TEACHER, ...users]);
    const asked = await teacher.answer(await teacher.launch(lms, TEACHER, { course: course.id }), 'account');
    const classId = (await teacher.answer(asked, 'class', NEW_CLASS)).at.split('/')[2];
    const staff = await staffOf(await signedInAs(teacher), classId, 'view');
    const { id } = await db.ltiCourse.findUniqueOrThrow({ where: { classId } });
    const turn = () => takeTurn(id);
    return {
      ...{ id, lms, course, teacher, staff, classId, turn },
      book: course.book,
      report: () => lmsReport(staff),
      seatOf: async (user: User) => db.seat.findFirstOrThrow({ where: { classId, ltiMember: { subject: user.id } } }),
      roster: async () =>
        (await db.seat.findMany({ where: { classId, removedAt: null }, orderBy: { name: 'asc' } })).map(
          ({ name }) => name,
        ),
      async syncNow() {
        expect((await teacher('POST', `classes/${classId}/lms/sync`)).status).toBe(200);
        await turn();
      },
      /** Assigns the midterm, which is out of 12, and places it. */
      async place(settings = {}) {
        const assignment = await assign({ staff }, MIDTERM, settings);
        await teacher.place(lms, TEACHER, course.id, [assignment.id]);
        await turn();
        return assignment;
      },
      async open(user: User, link?: number, browser = newBrowser()) {
        return { browser, ...(await browser.launch(lms, user, { course: course.id, link })) };
      },
    };
  }
  return site;
}
