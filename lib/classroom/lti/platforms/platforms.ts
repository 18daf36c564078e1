// The LMSs that the administrator has registered.
import { database } from '../../../db/database.ts';
import type { Edit } from '../../../sync/edit.ts';
import { counted } from '../../../words/counted.ts';
import { found, Refusal } from '../../../words/refusal.ts';
import { renewLmsRoles, teachersAt } from '../../accounts/lms-role.ts';
import { checked } from '../../checked.ts';
import { audit } from '../../classes/audit.ts';
import { saveEdit } from '../../edits.ts';
import type { Viewer } from '../../records.ts';
import { type Transaction, WHOLE_CLASS } from '../../transaction.ts';
import { originOf, type Platform, type PlatformFields, platformSchema, toPlatform, toRow } from './fields.ts';

const NO_REFUSALS = { refusal: null, refusedAt: null, untracedRefusal: null, untracedAt: null };

/** As its form shows it. The issuer is no field, since people's accounts hang on it. */
const valuesOf = (platform: Platform) => ({
  name: platform.name,
  product: platform.product,
  clientId: platform.clientId,
  deployments: platform.deployments.join(' ') || null,
  authorizationUrl: platform.authorizationUrl,
  tokenUrl: platform.tokenUrl,
  keysUrl: platform.keysUrl,
  audience: platform.audience,
  origins: platform.origins.join(' ') || null,
  trustsTeachers: platform.trustsTeachers ? 'yes' : 'no',
});

export async function listPlatforms() {
  const include = { _count: { select: { courses: true } } };
  const rows = await (await database()).ltiPlatform.findMany({ include, orderBy: { id: 'asc' } });
  return rows.map(({ _count, ...row }) => {
    const { id, name, issuer, refusal, refusedAt, untracedRefusal, untracedAt } = row;
    const refusals = { refusal, refusedAt, untracedRefusal, untracedAt };
    return { id, name, issuer, ...refusals, courses: _count.courses, values: valuesOf(toPlatform(row)) };
  });
}

export type PlatformView = Awaited<ReturnType<typeof listPlatforms>>[number];

/** People are known by issuer, so whoever holds the keys for one can sign in as any of its people. */
export async function mustShareKeys(
  tx: Transaction,
  { issuer, keysUrl }: Pick<Platform, 'issuer' | 'keysUrl'>,
  id = '',
) {
  const others = await tx.ltiPlatform.findMany({ where: { issuer, id: { not: id } } });
  const rival = others.find((other) => originOf(other.keysUrl) !== originOf(keysUrl));
  if (!rival) return;
  throw new Refusal(
    409,
    `“${rival.name}” has the same issuer, with its keys at ${originOf(rival.keysUrl)}. Use that host for the keys or, if this is a different LMS, give it an issuer of its own.`,
  );
}

async function mustBeNew(tx: Transaction, { issuer, clientId }: PlatformFields, id = '') {
  const twin = await tx.ltiPlatform.findFirst({ where: { issuer, clientId, id: { not: id } } });
  if (twin) throw new Refusal(409, `“${twin.name}” already has that issuer and client id.`);
}

function mustHaveDeployment({ deployments }: PlatformFields): void {
  if (deployments.length === 0) throw new Refusal(400, 'A deployment id is needed.');
}

export async function insertPlatform(tx: Transaction, viewer: Pick<Viewer, 'id' | 'name'>, fields: PlatformFields) {
  await mustBeNew(tx, fields);
  await mustShareKeys(tx, fields);
  const { id } = await tx.ltiPlatform.create({ data: toRow(fields) });
  await audit(
    tx,
    { viewer },
    { action: 'lms.add', summary: `Registered the LMS “${fields.name}” (${fields.issuer}).` },
  );
  return { id };
}

export async function addPlatform(viewer: Viewer, fields: PlatformFields) {
  mustHaveDeployment(fields);
  return (await database()).$transaction((tx) => insertPlatform(tx, viewer, fields));
}

export function editPlatform(viewer: Viewer, id: string, edit: Edit) {
  return saveEdit(edit, {
    read: async (tx) => toPlatform(found(await tx.ltiPlatform.findUnique({ where: { id } }), 'LMS')),
    valuesOf,
    async write(tx, platform, changes) {
      const fields = checked(platformSchema, { ...valuesOf(platform), ...changes, issuer: platform.issuer });
      if ('deployments' in changes) mustHaveDeployment(fields);
      await mustBeNew(tx, fields, id);
      await mustShareKeys(tx, fields, id);
      await tx.ltiPlatform.update({ where: { id }, data: { ...toRow(fields), ...NO_REFUSALS } });
      await renewLmsRoles(tx, await teachersAt(tx, id));
      // The change may be what its courses were waiting for.
      const due = { pausedUntil: null, failures: 0, rosterDueAt: new Date(), columnsDueAt: new Date() };
      await tx.ltiCourse.updateMany({ where: { platformId: id }, data: due });
      await audit(
        tx,
        { viewer },
        { action: 'lms.change', summary: `Changed the settings of the LMS “${fields.name}”.` },
      );
    },
  });
}

/** Accounts, classes and work stay. */
export async function removePlatform(viewer: Viewer, id: string): Promise<void> {
  await (await database()).$transaction(async (tx) => {
    const { name, courses } = found(
      await tx.ltiPlatform.findUnique({ where: { id }, include: { courses: true } }),
      'LMS',
    );
    for (const { classId } of courses) {
      const summary = `The administrator removed the LMS “${name}”, so this class is no longer linked to it.`;
      await audit(tx, { viewer, class: { id: classId } }, { action: 'lms.unlink', summary });
    }
    const teachers = await teachersAt(tx, id);
    await tx.ltiPlatform.delete({ where: { id } });
    await renewLmsRoles(tx, teachers);
    const summary = `Removed the LMS “${name}”, which had ${counted(courses.length, 'linked course')}.`;
    await audit(tx, { viewer }, { action: 'lms.remove', summary });
  }, WHOLE_CLASS);
}
