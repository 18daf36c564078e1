import { z } from 'zod';
import { database } from '../../db/database.ts';
import { found, Refusal } from '../../words/refusal.ts';
import { accountWithLogin, described, login } from '../accounts/accounts.ts';
import { endLinksFrom } from '../accounts/links.ts';
import type { StaffAccess, StaffRole } from '../classes/access.ts';
import { audit } from '../classes/audit.ts';
import { lockClass } from '../classes/classes.ts';
import type { Transaction } from '../transaction.ts';
import { type Account, mustBeOutsiders } from './membership.ts';

export async function listStaff(staff: StaffAccess) {
  const rows = await (await database()).staff.findMany({
    where: { classId: staff.class.id },
    include: { user: true },
    orderBy: [{ role: 'desc' }, { user: { name: 'asc' } }],
  });
  return rows.map(({ role, user }) => ({ id: user.id, name: user.name, login: user.username, role }));
}

export type StaffMember = Awaited<ReturnType<typeof listStaff>>[number];

export async function insertStaff(tx: Transaction, classId: string, account: Account, role: StaffRole): Promise<void> {
  await lockClass(tx, classId);
  await mustBeOutsiders(tx, classId, [account]);
  await tx.joinRequest.deleteMany({ where: { classId, userId: account.id } });
  await tx.staff.create({ data: { classId, userId: account.id, role } });
}

export const newStaffSchema = z.object({ login, role: z.enum(['assistant', 'instructor']).default('assistant') });

export async function addStaff(staff: StaffAccess, { login, role }: z.infer<typeof newStaffSchema>): Promise<void> {
  const user = await accountWithLogin(login);
  if (role === 'instructor' && user.role === 'student') {
    throw new Refusal(409, `${user.name} can assist, but only the administrator can make them an instructor.`);
  }
  await (await database()).$transaction(async (tx) => {
    await insertStaff(tx, staff.class.id, user, role);
    await audit(tx, staff, {
      action: 'staff.add',
      subjectId: user.id,
      summary: `Added ${described(user)} as an ${role}.`,
    });
  });
}

export async function removeStaff(staff: StaffAccess, userId: string): Promise<void> {
  const classId = staff.class.id;
  await (await database()).$transaction(async (tx) => {
    await lockClass(tx, classId);
    const where = { classId, userId };
    const { user, role } = found(await tx.staff.findFirst({ where, include: { user: true } }), 'member of staff');
    await tx.staff.deleteMany({ where });
    await endLinksFrom(tx, where);
    if ((await tx.staff.count({ where: { classId, role: 'instructor' } })) === 0) {
      throw new Refusal(409, 'A class needs an instructor. Add another one first.');
    }
    await audit(tx, staff, {
      action: 'staff.remove',
      subjectId: userId,
      summary: `Removed the ${role} ${described(user)}.`,
    });
  });
}
