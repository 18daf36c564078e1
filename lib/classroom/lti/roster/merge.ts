// Staff say that a student from the LMS, who was given a new seat, had one already.
import { z } from 'zod';
import { database } from '../../../db/database.ts';
import { found, Refusal } from '../../../words/refusal.ts';
import { retime } from '../../attempts/clock.ts';
import type { StaffAccess } from '../../classes/access.ts';
import { audit } from '../../classes/audit.ts';
import { lockClass } from '../../classes/classes.ts';
import { mergeSeats } from '../../enrolment/merge-seats.ts';
import { WHOLE_CLASS } from '../../transaction.ts';
import { askFirst } from '../../warnings.ts';
import { courseOf } from '../courses.ts';
import { wakeSync } from '../sync/wake.ts';
import { SETTLED } from './members.ts';

export const mergeSchema = z.object({ seatId: z.string().min(1, 'Choose their other seat.') });

/** Only seats are merged. No account is linked to the LMS by this, since only its owner can do that. */
export async function mergeMember(staff: StaffAccess, id: string, seatId: string, isConfirmed: boolean) {
  const course = await courseOf(staff);
  const { classId } = course;
  await (await database()).$transaction(async (tx) => {
    await lockClass(tx, classId);
    const member = await tx.ltiMember.findFirst({ where: { id, courseId: course.id }, include: { seat: true } });
    const spare = found(member?.seat, 'student');
    const include = { ltiMember: true, user: true };
    const kept = found(await tx.seat.findFirst({ where: { id: seatId, classId, removedAt: null }, include }), 'seat');
    if (kept.ltiMember) throw new Refusal(409, `That seat is matched to ${kept.ltiMember.name}. Reload the page.`);
    if (member?.isDoubtful) throw new Refusal(409, `First confirm that the seat “${spare.name}” is theirs.`);
    const warnings = await mergeSeats(tx, spare, kept);
    const replaced = spare.userId && kept.user;
    const account = replaced ? `The account ${replaced.username} gives up the seat to the one from the LMS.` : '';
    if (!isConfirmed) {
      const what = `The work of “${spare.name}” moves to the seat “${kept.name}”. This cannot be undone.`;
      askFirst([what, account, ...warnings].filter(Boolean));
    }
    await tx.ltiMember.update({ where: { id }, data: { seatId, ...SETTLED } });
    const summary = [`Merged the seat “${spare.name}” into “${kept.name}”.`, account, ...warnings]
      .filter(Boolean)
      .join(' ');
    await audit(
      tx,
      staff,
      [spare, kept].map((seat) => ({
        action: 'seat.merge',
        summary,
        seatId: seat.id,
        subjectId: replaced ? replaced.id : undefined,
      })),
    );
  }, WHOLE_CLASS);
  await retime({ seatId });
  wakeSync(course);
}
