import { z } from 'zod';
import { database } from '../../db/database.ts';
import { Refusal } from '../../words/refusal.ts';
import { audit } from '../classes/audit.ts';
import type { Viewer } from '../records.ts';
import { type Transaction, WHOLE_CLASS } from '../transaction.ts';
import { described, name } from './accounts.ts';
import { countGuess } from './guesses.ts';

const MAX_CHANGES_A_MINUTE = 5;

/** What is left of a name without its case, accents, spacing and invisible characters. */
const lettersOf = (text: string) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]|\p{DI}/gu, '');

export const nameSchema = z.object({
  name: name.refine((text) => lettersOf(text) !== '', 'A name needs a letter or a digit.'),
});

const UNKNOWN_MAKER = 'A member of staff';

/** Release 0.1.0 kept only names, so what either of two namesakes could have made has no id. */
async function unnameDoubtfulRecords(tx: Transaction, theirs: { in: string[] }): Promise<void> {
  const asMarkers = await tx.auditEntry.groupBy({
    by: ['actorName'],
    where: { actorId: theirs, action: 'score.mark' },
  });
  const powers = await tx.auditEntry.findMany({ where: { subjectId: theirs, action: 'account.powers' } });
  const everAuthors = { id: { in: powers.flatMap(({ subjectId }) => subjectId ?? []) } };
  const authors = await tx.user.findMany({
    where: { id: theirs, OR: [{ isAuthor: true }, { role: 'administrator' }, everAuthors] },
  });
  for (const { actorName } of asMarkers) {
    await tx.mark.updateMany({ where: { markerId: null, markerName: actorName }, data: { markerName: UNKNOWN_MAKER } });
  }
  for (const { name } of authors) {
    await tx.studioVersion.updateMany({
      where: { authorId: null, replacedBy: name },
      data: { replacedBy: UNKNOWN_MAKER },
    });
  }
}

/**
 * Marks, scores, versions and audit entries keep a copy of their maker's name beside the id. This sets them all, and
 * must come before the account itself changes.
 */
export async function setNameOnRecords(tx: Transaction, userIds: string[], name: string): Promise<void> {
  const theirs = { in: userIds };
  await unnameDoubtfulRecords(tx, theirs);
  await tx.mark.updateMany({ where: { markerId: theirs }, data: { markerName: name } });
  await tx.override.updateMany({ where: { markerId: theirs }, data: { markerName: name } });
  await tx.studioVersion.updateMany({ where: { authorId: theirs }, data: { replacedBy: name } });
  await tx.auditEntry.updateMany({ where: { actorId: theirs }, data: { actorName: name } });
}

async function refuseIfMisleading(tx: Transaction, viewer: Viewer, name: string): Promise<void> {
  const userId = viewer.id;
  // Staff approve the name that they read, and a new seat would take this one.
  const waiting = await tx.class.findFirst({ where: { archivedAt: null, joinRequests: { some: { userId } } } });
  if (waiting)
    throw new Refusal(409, `You can change your name when the staff of “${waiting.title}” have answered your request.`);
  if (lettersOf(name) === lettersOf(viewer.name)) return;
  const colleagues = await tx.user.findMany({
    where: { id: { not: userId }, staffOf: { some: { class: { staff: { some: { userId } } } } } },
    select: { name: true },
  });
  if (colleagues.some((colleague) => lettersOf(colleague.name) === lettersOf(name))) {
    throw new Refusal(
      409,
      'Someone else on the staff of your class has that name. Add something that tells you apart.',
    );
  }
}

/** A seat keeps the name that staff or an LMS gave it, so no roster, gradebook or export changes. */
export async function changeName(viewer: Viewer, name: string): Promise<void> {
  if (name === viewer.name) return;
  const { id } = viewer;
  await countGuess(`name:${id}`, MAX_CHANGES_A_MINUTE, 'You have changed your name too often. Wait a minute.');
  await (await database()).$transaction(async (tx) => {
    await refuseIfMisleading(tx, viewer, name);
    await setNameOnRecords(tx, [id], name);
    await tx.user.update({ where: { id }, data: { name } });
    const change = {
      action: 'account.name',
      summary: `${described(viewer)} changed their name to “${name}”.`,
      subjectId: id,
    };
    const posts = await tx.staff.findMany({ where: { userId: id }, select: { class: { select: { id: true } } } });
    for (const place of [{}, ...posts]) await audit(tx, { viewer: { id, name }, ...place }, change);
  }, WHOLE_CLASS);
}
