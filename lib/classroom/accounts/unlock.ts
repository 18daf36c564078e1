import { database } from '../../db/database.ts';
import { found, Refusal } from '../../words/refusal.ts';
import { type StaffAccess, seatIn } from '../classes/access.ts';
import { audit } from '../classes/audit.ts';
import { codeAsShown } from '../classes/secrets.ts';
import { described } from './accounts.ts';
import { unlockCodeFor } from './devices.ts';

/**
 * Forgets the student's wrong passwords and start codes. Resolves to a code that gets them past any further wrong
 * passwords from others. It is no use without the password, so any member of staff may have it. An account without
 * a password gets none.
 */
export async function unlockStudent(staff: StaffAccess, seatId: string): Promise<string | null> {
  const { userId, removedAt } = await seatIn(staff, seatId);
  if (!userId || removedAt)
    throw new Refusal(409, 'Only a student who is on the roster, with an account, can be unlocked.');
  const db = await database();
  const user = found(await db.user.findUnique({ where: { id: userId } }), 'account');
  await db.$transaction(async (tx) => {
    const theirs = [userId, seatId].map((id) => ({ target: { endsWith: `:${id}` } }));
    await tx.guesses.deleteMany({ where: { OR: [{ target: `password:${user.username}` }, ...theirs] } });
    await audit(tx, staff, {
      action: 'account.unlock',
      subjectId: userId,
      summary: `Unlocked signing in for ${described(user)}.`,
      seatId,
    });
  });
  const code = await unlockCodeFor(user.username);
  return code ? codeAsShown(code) : null;
}
