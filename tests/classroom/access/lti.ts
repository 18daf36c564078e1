import { randomUUID } from 'node:crypto';
import { database } from '@/lib/db/database.ts';
import { ANYONE, accessTable, INSTRUCTOR, type Row, STAFF } from '../../support/access.ts';
import { emptySeat } from '../../support/classes.ts';

const ADMINISTRATOR: Row = { allow: ['administrator'] };

/** Nothing here calls these addresses. */
const settings = () => ({
  ...{ name: 'Campus', product: 'other', issuer: 'https://lms.invalid', clientId: randomUUID() },
  ...{ authorizationUrl: 'https://lms.invalid/a', tokenUrl: 'https://lms.invalid/t', keysUrl: 'https://lms.invalid/k' },
});

async function newPlatform() {
  const data = { ...settings(), deployments: '["1"]', origins: '[]' };
  return (await (await database()).ltiPlatform.create({ data })).id;
}

/** A session is worth nothing to these: without the launch's own cookie or token, everyone is refused. */
const refused = (status: number, isCrossSite = false): Row => ({ allow: ANYONE, status, isCrossSite });

export default accessTable({
  async setUp({ ours, student }) {
    const [db, platform] = [await database(), await newPlatform()];
    const course = { classId: ours.id, platformId: platform, deployment: '1', contextId: '1', title: 'Course' };
    const { id: courseId } = await db.ltiCourse.create({ data: course });
    const column = await db.ltiColumn.create({ data: { courseId, url: 'u', source: 'total', label: 'Total' } });
    const scores = { create: { columnId: column.id, points: 1, maxPoints: 100 } };
    const member = await db.ltiMember.create({
      data: { courseId, subject: '1', name: 'Student', seatId: student.seat.id, scores },
    });
    const launch = { id: randomUUID(), platformId: platform, secretHash: 's', nonce: 'n', message: '{}' };
    await db.ltiLaunch.create({ data: { ...launch, expiresAt: new Date(Date.now() + 3_600_000) } });
    return { platform, column: column.id, member: member.id, launch: launch.id, token: 'unknown' };
  },
  rows: {
    'GET lti/jwks': { allow: ANYONE },
    'GET lti/canvas': { allow: ANYONE },
    'GET lti/register/[token]': refused(404, true),
    'GET lti/login': refused(400, true),
    'POST lti/login': refused(400, true),
    'POST lti/launch': refused(401, true),
    'GET lti/launches/[launch]/enter': refused(404, true),
    'POST lti/launches/[launch]/open': refused(404, true),
    'POST lti/launches/[launch]/sso': refused(404, true),
    'POST lti/launches/[launch]/account': refused(404),
    'POST lti/launches/[launch]/class': refused(404),
    'POST lti/launches/[launch]/links': refused(404),
    // Each says that it has expired.
    'PAGE /lti/[launch]': { allow: ANYONE },
    'PAGE /lti/[launch]/account': { allow: ANYONE },
    'PAGE /lti/[launch]/class': { allow: ANYONE },
    'PAGE /lti/[launch]/links': { allow: ANYONE },

    'DELETE account/identities/[account]': {
      allow: ['student'],
      async prepare({ student }) {
        const data = { id: randomUUID(), userId: student.viewer.id, providerId: 'lti:a', accountId: randomUUID() };
        return { params: { account: (await (await database()).account.create({ data })).id } };
      },
    },

    'PAGE /administration/lms': ADMINISTRATOR,
    'POST administration/lms/key': ADMINISTRATOR,
    'POST administration/lms/resume': ADMINISTRATOR,
    'POST administration/lms/invitations': ADMINISTRATOR,
    'POST administration/lms/platforms': {
      ...ADMINISTRATOR,
      prepare: () => ({ body: { ...settings(), deployments: '1' } }),
    },
    'PATCH administration/lms/platforms/[platform]': {
      ...ADMINISTRATOR,
      body: { base: { name: 'Campus' }, values: { name: 'Other' } },
    },
    'DELETE administration/lms/platforms/[platform]': {
      ...ADMINISTRATOR,
      prepare: async () => ({ params: { platform: await newPlatform() } }),
    },

    'PAGE /teach/[class]/lms': { allow: STAFF },
    'PAGE /teach/[class]/lms/[column]': { allow: STAFF },
    'POST classes/[class]/lms/sync': { allow: STAFF },
    'PUT classes/[class]/lms/members/[member]': {
      allow: STAFF,
      prepare: (_, { seat }) => ({ body: { seatId: seat } }),
    },
    'POST classes/[class]/lms/newcomers': { allow: STAFF, body: { members: [] } },
    // It asks for a confirmation first.
    'POST classes/[class]/lms/members/[member]/merge': {
      allow: INSTRUCTOR,
      prepare: async ({ ours }) => ({ body: { seatId: (await emptySeat(ours.id, { name: 'Earlier' })).id } }),
      status: 428,
    },
    // This LMS lets Warren make no columns.
    'POST classes/[class]/lms/columns': { allow: INSTRUCTOR, body: { source: 'total' }, status: 409 },
    'POST classes/[class]/lms/columns/[column]/resend': {
      allow: INSTRUCTOR,
      prepare: (_, { member }) => ({ body: { memberId: member } }),
    },
    'DELETE classes/[class]/lms': { allow: INSTRUCTOR },
  },
});
