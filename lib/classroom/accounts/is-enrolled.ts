import { ENROLLED } from '../classes/access.ts';
import type { Transaction } from '../transaction.ts';
import { membersFor } from './lms-providers.ts';

/** Whether the account is a student of any class, or of any other than `except`. A seat that awaits its first launch counts. */
export async function isEnrolled(tx: Transaction, userId: string, except?: string): Promise<boolean> {
  const seat = { ...ENROLLED, classId: { not: except } };
  if (await tx.seat.count({ where: { ...seat, userId } })) return true;
  return (await tx.ltiMember.count({ where: { ...(await membersFor(tx, userId)), seat } })) > 0;
}
