import type { Transaction } from '../transaction.ts';

/** Marks, scores, versions and audit entries keep a copy of their maker's name beside the id. This sets them all. */
export async function setNameOnRecords(tx: Transaction, userIds: string[], name: string): Promise<void> {
  const theirs = { in: userIds };
  await tx.mark.updateMany({ where: { markerId: theirs }, data: { markerName: name } });
  await tx.override.updateMany({ where: { markerId: theirs }, data: { markerName: name } });
  await tx.studioVersion.updateMany({ where: { authorId: theirs }, data: { replacedBy: name } });
  await tx.auditEntry.updateMany({ where: { actorId: theirs }, data: { actorName: name } });
}
