import { settingsValues } from '@/lib/classroom/assignments/fields.ts';
import { startAttempt } from '@/lib/classroom/attempts/start.ts';
import { syllabusOf } from '@/lib/classroom/teaching/plan.ts';
import { accessTable, INSTRUCTOR, STAFF, STUDENTS } from '../../support/access.ts';
import { assign } from '../../support/assignments.ts';
import { planRequest } from '../../support/plans.ts';

const LIST = 'classes/[class]/assignments';
const ONE = `${LIST}/[assignment]`;
const LAB = 'assignments/[assignment]/versions/[version]/labs/[lab]';

const source = { kind: 'lab', id: 'dead-node' };
// Released, so that the other tables still find every practice solution.
const settings = { title: 'A lab', rules: { release: { answers: 'released', solutions: 'released' } } };
const releaseScores = { base: { scores: 'submitted' }, values: { scores: 'released' } };

export default accessTable({
  async setUp({ ours, student, isTwin }) {
    const assignment = await assign(ours, { ...source, points: isTwin ? 7 : 10 }, settings);
    const attempt = await startAttempt(assignment, student.seat, { number: 1 });
    const ids = { assignment: assignment.id, version: assignment.snapshot, attempt: attempt.id };
    return { ...ids, number: '1', lab: 'dead-node', question: 'lab-dead-node' };
  },
  rows: {
    [`POST ${LIST}`]: { allow: INSTRUCTOR, body: { source, ...settings } },
    [`PATCH ${ONE}`]: { allow: INSTRUCTOR, body: releaseScores },
    [`DELETE ${ONE}`]: {
      allow: INSTRUCTOR,
      prepare: async ({ ours }) => ({ params: { assignment: (await assign(ours, source, settings)).id } }),
    },
    [`PATCH ${ONE} of another class`]: {
      allow: INSTRUCTOR,
      status: 404,
      prepare: async ({ theirs }) => ({ params: { assignment: (await assign(theirs, source, settings)).id } }),
      body: releaseScores,
    },
    [`PUT ${ONE}/archive`]: { allow: INSTRUCTOR, body: { isArchived: false } },
    [`POST ${ONE}/content`]: { allow: INSTRUCTOR, prepare: (_, { version }) => ({ body: { version } }) },
    [`POST ${ONE}/preview`]: {
      allow: STAFF,
      prepare: (_, { version }) => ({ body: { version, seed: 1, answers: {} } }),
    },
    [`PATCH ${ONE}/extensions/[seat]`]: {
      allow: STAFF,
      body: { base: { extraAttempts: 0 }, values: { extraAttempts: 1 } },
    },
    'POST classes/[class]/plan': {
      allow: INSTRUCTOR,
      prepare: async ({ ours }) => ({ body: planRequest(await syllabusOf(ours.staff), { modules: [], exams: [] }) }),
    },
    'POST classes/[class]/plan/content': {
      allow: INSTRUCTOR,
      status: 404,
      body: { role: 'exam', id: 'missing', title: 'Missing' },
    },
    'PATCH classes/[class]/plan': {
      allow: INSTRUCTOR,
      async prepare({ ours }) {
        const made = await assign(ours, source, settings);
        const shown = [{ id: made.id, isDraft: false, values: settingsValues(made) }];
        return { body: { shown, change: { kind: 'unpublish' } } };
      },
    },
    'POST classes/[class]/seats/[seat]/dates': {
      allow: STAFF,
      prepare: (_, { assignment }) => ({
        body: { dueAt: '2999-01-01T00:00:00Z', work: [{ id: assignment, extension: {} }] },
      }),
    },

    'PAGE /teach/[class]/plan': { allow: STAFF },
    'PAGE /teach/[class]/plan/new': { allow: INSTRUCTOR },
    'PAGE /teach/[class]/gradebook/[seat]/dates': { allow: STAFF },
    'PAGE /teach/[class]': { allow: STAFF },
    'PAGE /teach/[class]/assignments/new': { allow: INSTRUCTOR },
    'PAGE /teach/[class]/assignments/[assignment]': { allow: STAFF },
    'PAGE /teach/[class]/assignments/[assignment]/extensions': { allow: STAFF },
    'PAGE /teach/[class]/assignments/[assignment]/settings': { allow: INSTRUCTOR },
    'PAGE /assignments/[assignment]/preview': { allow: STAFF },
    'PAGE /assignments/[assignment]': { allow: [...STUDENTS, ...STAFF] },
    // The number is of the viewer's own attempts, so the classmate is sent to start theirs.
    'PAGE /assignments/[assignment]/attempts/[number]': { allow: STUDENTS },
    'PAGE /classes/[class]': { allow: STUDENTS },

    'GET attempts/[attempt]': { allow: ['student'] },
    'POST attempts/[attempt]/browsers': { allow: ['student'] },
    'GET attempts/[attempt]/answers': { allow: ['student'] },
    'PUT attempts/[attempt]/answers/[question]': { allow: ['student'], body: { answer: {}, revision: 1 } },
    [`GET ${LAB}/module`]: { allow: [...STAFF, 'student'] },
    [`GET ${LAB}/solution during the attempt`]: { allow: STAFF },
    'POST attempts/[attempt]/submit': { allow: ['student'] },
    [`GET ${LAB}/solution after it`]: { allow: [...STAFF, 'student'] },
    'POST assignments/[assignment]/attempts': { allow: STUDENTS, body: { number: 1 } },
  },
});
