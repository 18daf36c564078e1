import { loadAssignment } from '@/lib/classroom/assignments/schedule.ts';
import { regradeForm } from '@/lib/classroom/regrade/versions.ts';
import { database } from '@/lib/db/database.ts';
import { ANYONE, accessTable, INSTRUCTOR, STAFF } from '../../support/access.ts';
import { upload } from '../../support/api.ts';
import { assign, MIDTERM } from '../../support/assignments.ts';
import { markBody, sit } from '../../support/attempts.ts';

const API = 'classes/[class]/assignments/[assignment]';
const PAGE = 'PAGE /teach/[class]/assignments/[assignment]';

/** A new assignment, which the student has handed in. */
async function handedIn(ofClass) {
  const course = { staff: { ...ofClass.staff, class: { ...ofClass.class, course: 'exam-hall' } } };
  const assignment = await assign(course, MIDTERM);
  const attempt = await sit(assignment, ofClass.students[0], { why: 'Because.' });
  return { attempt, params: { assignment: assignment.id, attempt: attempt.id, question: 'why' } };
}

async function reweighting(_, params) {
  const { version, questions } = await regradeForm(await loadAssignment(params.assignment), undefined);
  const [{ question }] = questions;
  return { body: { version, corrections: [{ question: { ...question, points: question.points + 1 } }] } };
}

const afterOutage =
  (givesTimeBack) =>
  async (_, { assignment: assignmentId }) => {
    const { outage } = await database();
    await outage.deleteMany({ where: { assignmentId } });
    await outage.create({ data: { assignmentId, from: new Date(0), to: new Date(60_000) } });
    return { body: { givesTimeBack } };
  };

const lmsFile = () => ({ body: upload('Name,Email\nStudent,student@example.edu\n') });
const override = { points: 1, excused: false, comment: '', revision: 0 };

/** Our own staff, in our own class, name something of the other class's. */
const stray = (allow, prepare) => ({ allow, status: 404, prepare });
const theirWork = async ({ theirs }) => handedIn(theirs);
const theirSeat = ({ theirs }) => theirs.students[0].seat.id;

export default accessTable({
  setUp: async ({ ours }) => (await handedIn(ours)).params,
  rows: {
    // Outside demo mode. tests/classroom/demo.test.ts has the rest.
    'PAGE /demo': { allow: ANYONE, status: 404 },
    'POST demo': { allow: ANYONE, status: 404, body: { role: 'instructor' } },

    'PAGE /teach/[class]/gradebook': { allow: STAFF },
    'PAGE /teach/[class]/gradebook/categories': { allow: STAFF },
    'PAGE /teach/[class]/gradebook/[seat]': { allow: STAFF },
    'PAGE /teach/[class]/gradebook/[seat] of another class': stray(STAFF, (world) => ({
      params: { seat: theirSeat(world) },
    })),
    'PAGE /teach/[class]/attempts/[attempt]': { allow: STAFF },
    'PAGE /teach/[class]/attempts/[attempt] of another class': stray(STAFF, theirWork),
    'PAGE /teach/[class]/audit': { allow: STAFF },
    'PAGE /teach/[class]/export': { allow: INSTRUCTOR },
    [`${PAGE}/results`]: { allow: STAFF },
    [`${PAGE}/results of another class`]: stray(STAFF, theirWork),
    [`${PAGE}/live`]: { allow: STAFF },
    [`${PAGE}/marking`]: { allow: STAFF },
    [`${PAGE}/analysis`]: { allow: STAFF },
    [`${PAGE}/regrade`]: { allow: INSTRUCTOR },

    'PATCH classes/[class]/categories': { allow: INSTRUCTOR, body: { base: {}, values: {} } },
    'GET classes/[class]/export': { allow: INSTRUCTOR },
    [`GET ${API}/submissions`]: { allow: INSTRUCTOR },
    'POST classes/[class]/export': { allow: INSTRUCTOR, prepare: lmsFile },
    'POST classes/[class]/export/preview': { allow: INSTRUCTOR, prepare: lmsFile },
    'PUT classes/[class]/attempts/[attempt]/marks/[question]': {
      allow: STAFF,
      async prepare({ ours }) {
        const { attempt, params } = await handedIn(ours);
        return { params, body: markBody(attempt, 3, 2) };
      },
    },
    'PUT classes/[class]/attempts/[attempt]/marks/[question] of another class': stray(STAFF, async (world) => {
      const { attempt, params } = await theirWork(world);
      return { params, body: markBody(attempt, 3, 2) };
    }),
    [`PUT ${API}/overrides/[seat]`]: { allow: STAFF, body: override },
    [`PUT ${API}/overrides/[seat] of another class`]: stray(STAFF, (world) => ({
      params: { seat: theirSeat(world) },
      body: override,
    })),
    [`PATCH ${API}/minutes`]: { allow: STAFF, body: { seat: null, base: { minutes: 0 }, values: { minutes: 5 } } },
    [`PATCH ${API}/minutes for another class`]: stray(STAFF, (world) => ({
      body: { seat: theirSeat(world), base: { minutes: 0 }, values: { minutes: 5 } },
    })),
    [`POST ${API}/notices`]: { allow: STAFF, body: { text: 'Ten minutes left.' } },
    [`POST ${API}/outage`]: { allow: STAFF, prepare: afterOutage(true) },
    [`POST ${API}/outage with no time given back`]: { allow: INSTRUCTOR, prepare: afterOutage(false) },
    [`POST ${API}/reopen`]: {
      allow: STAFF,
      async prepare({ ours }) {
        const { params } = await handedIn(ours);
        return { params, body: { attempt: params.attempt, minutes: 5 } };
      },
    },
    [`POST ${API}/reopen in another class`]: stray(STAFF, async (world) => ({
      body: { attempt: (await theirWork(world)).attempt.id, minutes: 5 },
    })),
    [`POST ${API}/regrade/preview`]: { allow: INSTRUCTOR, prepare: reweighting },
    [`POST ${API}/regrade/retry`]: { allow: INSTRUCTOR, prepare: reweighting },
    [`POST ${API}/regrade`]: { allow: INSTRUCTOR, prepare: reweighting },
  },
});
