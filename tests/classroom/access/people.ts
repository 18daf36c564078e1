import { randomUUID } from 'node:crypto';
import { openInvitations } from '@/lib/classroom/accounts/links.ts';
import { resetLinkForLogin } from '@/lib/classroom/accounts/resets.ts';
import { invite } from '@/lib/classroom/enrolment/invitations.ts';
import { addStaff } from '@/lib/classroom/enrolment/staff.ts';
import { createClass } from '@/lib/classroom/teaching/create-class.ts';
import { ANYONE, accessTable, INSTRUCTOR, type Role, SIGNED_IN, STAFF, TEACHERS } from '../../support/access.ts';
import { PASSWORD, upload } from '../../support/api.ts';
import { emptySeat, person, seatedStudent } from '../../support/classes.ts';

const CLASS = 'classes/[class]';
const SEAT = `${CLASS}/seats/[seat]`;
const ADMINISTRATOR: Role[] = ['administrator'];
const ROSTER = 'Name,Email\nAda Lovelace,ada@example.edu';
const NEW_CLASS = { title: 'Spare', course: 'workbench', timeZone: 'UTC' };

const newAccount = () => ({ account: { login: randomUUID(), password: PASSWORD } });
const tokenIn = (path) => ({ token: path.split('/').at(-1) });
const spareSeat = async ({ ours }, fields = {}) => emptySeat(ours.id, { name: 'Spare', ...fields });
const onSpareSeat = async (world) => ({ params: { seat: (await spareSeat(world)).id } });
const invitation = async ({ administrator }) => ({ params: tokenIn(await invite(administrator, '')) });
const reset = async () => ({ params: tokenIn(await resetLinkForLogin((await person('Forgetful')).viewer.login)) });

const ACCOUNT = 'administration/accounts/[account]';
const spareAccount = async () => ({ params: { account: (await person('Spare')).viewer.id } });
const spareClass = async ({ instructor }) => (await createClass(instructor.viewer, NEW_CLASS)).id;

export default accessTable({
  rows: {
    'PAGE /classes': { allow: SIGNED_IN },
    'PAGE /administration': { allow: ADMINISTRATOR },
    'PAGE /join': { allow: ANYONE },
    'PAGE /join/[code]': { allow: ANYONE, prepare: ({ ours }) => ({ params: { code: ours.class.code } }) },
    'PAGE /invitation/[token]': { allow: ANYONE, prepare: invitation },
    'PAGE /seat/[token]': { allow: ANYONE, prepare: ({ student }) => ({ params: { token: student.seat.token } }) },
    'PAGE /reset/[token]': {
      allow: ANYONE,
      prepare: async ({ student }) => ({ params: tokenIn(await resetLinkForLogin(student.viewer.login)) }),
    },
    'PAGE /teach/[class]/roster': { allow: STAFF },
    'PAGE /teach/[class]/roster/invite': { allow: STAFF },
    'PAGE /teach/[class]/roster/import': { allow: INSTRUCTOR },
    'PAGE /teach/[class]/lessons': { allow: STAFF },
    'PAGE /teach/[class]/settings': { allow: STAFF },

    // Whoever has the secret may use it. tests/classroom/people tries wrong and spent ones.
    'POST account/invitation/[token]': {
      allow: ANYONE,
      endsSession: true,
      prepare: async (world) => ({ ...(await invitation(world)), body: newAccount() }),
    },
    'POST account/seat/[token]': {
      allow: ANYONE,
      endsSession: true,
      prepare: async (world) => ({ params: { token: (await spareSeat(world)).token }, body: newAccount() }),
    },
    'POST account/reset/[token]': { allow: ANYONE, endsSession: true, body: { password: PASSWORD }, prepare: reset },
    'POST account/join': {
      allow: ANYONE,
      endsSession: true,
      prepare: ({ ours }) => ({ body: { code: ours.class.code, ...newAccount() } }),
    },

    'PAGE /administration/accounts': { allow: ADMINISTRATOR },
    'PAGE /administration/accounts/[account]': {
      allow: ADMINISTRATOR,
      prepare: ({ instructor }) => ({ params: { account: instructor.viewer.id } }),
    },
    'PAGE /administration/classes': { allow: ADMINISTRATOR },
    'PAGE /administration/classes/[class]': { allow: ADMINISTRATOR },
    [`PATCH ${ACCOUNT}`]: { allow: ADMINISTRATOR, body: { isDisabled: true }, prepare: spareAccount },
    [`POST ${ACCOUNT}/reset-link`]: { allow: ADMINISTRATOR, prepare: spareAccount },
    [`POST ${ACCOUNT}/hand-over`]: {
      allow: ADMINISTRATOR,
      prepare: async (world) => ({
        params: { account: world.instructor.viewer.id },
        body: { to: world.administrator.viewer.login, classes: [await spareClass(world)] },
      }),
    },
    'PATCH administration/classes/[class]': { allow: ADMINISTRATOR, body: { isArchived: false } },
    'DELETE administration/classes/[class]': {
      allow: ADMINISTRATOR,
      body: { title: NEW_CLASS.title, accounts: 0 },
      async prepare(world) {
        const id = await spareClass(world);
        await world.instructor('PUT', `classes/${id}/archive`, { isArchived: true });
        return { params: { class: id } };
      },
    },
    'PUT administration/notices': { allow: ADMINISTRATOR, body: { privacy: '', contact: 'it@example.edu' } },
    'POST administration/invitations': { allow: ADMINISTRATOR },
    'DELETE administration/invitations/[invitation]': {
      allow: ADMINISTRATOR,
      async prepare({ administrator }) {
        await invite(administrator, '');
        return { params: { invitation: (await openInvitations({ purpose: 'instructor' }))[0].id } };
      },
    },
    'PATCH administration/people': {
      allow: ADMINISTRATOR,
      prepare: ({ author }) => ({ body: { login: author.viewer.login, isAuthor: true } }),
    },
    'POST administration/people/export': {
      allow: ADMINISTRATOR,
      prepare: ({ student }) => ({ body: { who: student.viewer.login } }),
    },
    'POST administration/people/erase/preview': {
      allow: ADMINISTRATOR,
      prepare: ({ student }) => ({ body: { who: student.viewer.login } }),
    },
    'POST administration/people/erase': {
      allow: ADMINISTRATOR,
      prepare: async () => ({ body: { who: (await person('Leaving')).viewer.login } }),
    },
    'PATCH administration/site': { allow: ADMINISTRATOR, body: { isSignUpOpen: true } },

    'POST classes': { allow: TEACHERS, body: NEW_CLASS },
    [`PATCH ${CLASS}`]: { allow: INSTRUCTOR, body: { base: { title: 'Messaging' }, values: { title: 'Messaging' } } },
    [`PATCH ${CLASS}/code`]: { allow: INSTRUCTOR, body: { takesRequests: true } },
    [`DELETE ${CLASS}`]: {
      allow: INSTRUCTOR,
      body: { title: 'Spare' },
      async prepare({ ours, instructor, assistant }) {
        const spare = await createClass(instructor.viewer, NEW_CLASS);
        await addStaff({ ...ours.staff, class: spare }, { login: assistant.viewer.login, role: 'assistant' });
        return { params: { class: spare.id } };
      },
    },
    [`PUT ${CLASS}/archive`]: { allow: INSTRUCTOR, body: { isArchived: false } },
    [`POST ${CLASS}/copies`]: { allow: INSTRUCTOR, body: { title: 'Next term', days: 182 } },
    [`PATCH ${CLASS}/lessons`]: { allow: INSTRUCTOR, body: { base: { flood: 'hidden' }, values: { flood: 'open' } } },
    [`POST ${CLASS}/staff`]: {
      allow: INSTRUCTOR,
      prepare: async () => ({ body: { login: (await person('Helper')).viewer.login } }),
    },
    [`DELETE ${CLASS}/staff/[user]`]: {
      allow: INSTRUCTOR,
      async prepare({ ours }) {
        const { viewer } = await person('Helper');
        await addStaff(ours.staff, { login: viewer.login, role: 'assistant' });
        return { params: { user: viewer.id } };
      },
    },
    [`POST ${CLASS}/invitations`]: { allow: INSTRUCTOR },
    [`DELETE ${CLASS}/invitations/[invitation]`]: {
      allow: INSTRUCTOR,
      async prepare({ ours }) {
        await invite(ours.staff, '');
        return { params: { invitation: (await openInvitations({ purpose: 'assistant', classId: ours.id }))[0].id } };
      },
    },
    [`POST ${CLASS}/requests`]: {
      allow: STAFF,
      async prepare(world) {
        const asker = await person('Asker');
        await asker('POST', 'account/join', { code: world.ours.class.code });
        return { body: { approve: [{ userId: asker.viewer.id, seatId: (await spareSeat(world)).id }] } };
      },
    },
    [`POST ${CLASS}/roster/preview`]: { allow: INSTRUCTOR, body: upload(ROSTER) },
    [`POST ${CLASS}/roster`]: { allow: INSTRUCTOR, body: upload(ROSTER, { revision: '' }) },
    [`GET ${CLASS}/roster/links`]: { allow: INSTRUCTOR },
    [`POST ${CLASS}/seats`]: { allow: INSTRUCTOR, body: { name: 'Late Arrival' } },
    [`PATCH ${SEAT} extra time`]: {
      allow: STAFF,
      body: { base: { extraTime: 1 }, values: { extraTime: 1.5 } },
      prepare: onSpareSeat,
    },
    [`PATCH ${SEAT} anything else`]: {
      allow: INSTRUCTOR,
      body: { base: {}, values: { section: 'B' } },
      prepare: onSpareSeat,
    },
    [`DELETE ${SEAT}`]: { allow: INSTRUCTOR, prepare: onSpareSeat },
    [`POST ${SEAT}/restore`]: { allow: INSTRUCTOR },
    [`GET ${SEAT}/link`]: { allow: INSTRUCTOR },
    [`POST ${SEAT}/unlock`]: { allow: STAFF },
    [`POST ${SEAT}/reset-link`]: { allow: INSTRUCTOR },
    [`PUT ${SEAT}/account`]: {
      allow: STAFF,
      prepare: async (world) => ({
        ...(await onSpareSeat(world)),
        body: { login: (await person('Spare')).viewer.login },
      }),
    },
    [`DELETE ${SEAT}/account`]: {
      allow: STAFF,
      async prepare({ ours }) {
        const { seat, viewer } = await seatedStudent(ours.id, { name: 'Spare' });
        return { params: { seat: seat.id }, body: { holder: viewer.login } };
      },
    },
  },
});
