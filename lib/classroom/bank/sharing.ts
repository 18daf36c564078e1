// A bank that its owner has opened to the staff of a class. Access is worked out from today's staff, so it ends by itself.
import { z } from 'zod';
import { database } from '../../db/database.ts';
import { planSchema } from '../../quiz/plan-schema.ts';
import { found, Refusal } from '../../words/refusal.ts';
import { canTeach } from '../accounts/roles.ts';
import { ENROLLED, type StaffAccess } from '../classes/access.ts';
import { audit } from '../classes/audit.ts';
import type { Viewer } from '../records.ts';
import { parseStored } from '../stored.ts';
import type { ClassSharing, SharedBank } from './records.ts';

export const sharingSchema = z.object({ access: z.enum(['none', 'use', 'edit']) });

export async function banksSharedWith(userId: string): Promise<SharedBank[]> {
  // The bank holds exams that have yet to be set, and an assistant may be a student of anyone who can set them.
  const teachesThem = { class: { seats: { some: { userId, ...ENROLLED } } } };
  const theirTeacher = { userId: { not: userId }, user: { staffOf: { some: teachesThem } } };
  const sharesWithTheirTeacher = {
    bankShare: { isNot: null },
    class: { archivedAt: null, staff: { some: theirTeacher } },
  };
  const shares = await (await database()).bankShare.findMany({
    where: {
      ownerId: { not: userId },
      owner: {
        class: { archivedAt: null, staff: { some: { userId } } },
        user: { staffOf: { none: { OR: [teachesThem, sharesWithTheirTeacher] } } },
      },
    },
    select: { ownerId: true, canEdit: true, owner: { select: { user: { select: { name: true } } } } },
    // Of two classes, the one that allows more comes last and counts.
    orderBy: { canEdit: 'asc' },
  });
  const banks = new Map(shares.map(({ ownerId: id, canEdit, owner }) => [id, { id, name: owner.user.name, canEdit }]));
  return [...banks.values()].sort((a, b) => a.name.localeCompare(b.name));
}

const NOT_ALLOWED = 'Your account may not do this.';

/** An assistant has no bank, but may be given another's. */
export async function mustHaveAnyBank(viewer: Viewer): Promise<void> {
  if (!canTeach(viewer) && (await banksSharedWith(viewer.id)).length === 0) throw new Refusal(403, NOT_ALLOWED);
}

/** The id of the bank that a request may change: the one that it names, or else the viewer's own. */
export async function bankToEdit(viewer: Viewer, owner = viewer.id): Promise<string> {
  if (owner === viewer.id) {
    if (canTeach(viewer)) return owner;
    throw new Refusal(403, NOT_ALLOWED);
  }
  const bank = (await banksSharedWith(viewer.id)).find(({ id }) => id === owner);
  if (!bank) throw new Refusal(404, 'That bank is not shared with you.');
  if (!bank.canEdit) throw new Refusal(403, `${bank.name} lets you use these questions, but not change them.`);
  return owner;
}

/** The name of someone with whom the bank is shared, and who has this question of it in a quiz. */
export async function colleagueUsing(ownerId: string, id: string): Promise<string | undefined> {
  const isShared = { archivedAt: null, staff: { some: { userId: ownerId, bankShare: { isNot: null } } } };
  const quizzes = await (await database()).bankQuiz.findMany({
    where: { plan: { contains: ownerId }, owner: { staffOf: { some: { class: isShared } } } },
    select: { plan: true, owner: { select: { name: true } } },
  });
  const hasIt = (plan: string) =>
    parseStored(planSchema, plan).items.some(({ owner, question }) => owner === ownerId && question === id);
  return quizzes.find(({ plan }) => hasIt(plan))?.owner.name;
}

/** The classes that this bank could be shared with. */
export async function sharingOf(ownerId: string): Promise<ClassSharing[]> {
  const others = { where: { userId: { not: ownerId } }, select: { user: { select: { name: true } } } };
  const posts = await (await database()).staff.findMany({
    where: { userId: ownerId, class: { archivedAt: null } },
    include: { bankShare: true, class: { select: { title: true, staff: others } } },
    orderBy: { class: { title: 'asc' } },
  });
  return posts.map(({ classId, bankShare, class: { title, staff } }) => ({
    ...{ classId, title },
    staff: staff.map(({ user }) => user.name).sort(),
    access: bankShare ? (bankShare.canEdit ? 'edit' : 'use') : 'none',
  }));
}

const SUMMARIES = {
  none: 'Stopped sharing their question bank with the staff.',
  use: 'Shared their question bank with the staff, to use.',
  edit: 'Shared their question bank with the staff, to use and edit.',
};

export async function shareBank(staff: StaffAccess, { access }: z.infer<typeof sharingSchema>): Promise<void> {
  const [classId, ownerId] = [staff.class.id, await bankToEdit(staff.viewer)];
  await (await database()).$transaction(async (tx) => {
    found(await tx.staff.findFirst({ where: { classId, userId: ownerId } }), 'class');
    await tx.bankShare.deleteMany({ where: { classId, ownerId } });
    if (access !== 'none') await tx.bankShare.create({ data: { classId, ownerId, canEdit: access === 'edit' } });
    await audit(tx, staff, { action: 'staff.share-bank', summary: SUMMARIES[access] });
  });
}
