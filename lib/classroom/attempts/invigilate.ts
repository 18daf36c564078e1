// What staff do while an assignment is being taken. Each is audited.
import { database } from '../../db/database.ts';
import { counted } from '../../words/counted.ts';
import { found, Refusal } from '../../words/refusal.ts';
import { MAX_MINUTES, wholeNumber } from '../assignments/rules.ts';
import type { Assignment } from '../assignments/schedule.ts';
import { later, MINUTE_MS } from '../assignments/terms.ts';
import type { StaffAccess } from '../classes/access.ts';
import { audit } from '../classes/audit.ts';
import { line } from '../classes/fields.ts';
import { retime } from './clock.ts';
import { reopen } from './states.ts';

export const minutesSchema = wholeNumber('Minutes', 1, MAX_MINUTES);
export const noticeSchema = line('A notice', 500).min(1, 'A notice needs some text.');

/** Lets the student go on with their latest attempt, answers and all, for at least so many minutes. */
export async function reopenAttempt(
  staff: StaffAccess,
  assignment: Assignment,
  attemptId: string,
  minutes: number,
  now = new Date(),
): Promise<void> {
  const assignmentId = assignment.id;
  const whose = await (await database()).$transaction(async (tx) => {
    const row = await tx.attempt.findFirst({ where: { id: attemptId, assignmentId }, include: { seat: true } });
    const { seat, number, points, state } = found(row, 'attempt');
    if (state === 'inLesson')
      throw new Refusal(409, 'This was done on the lesson’s own page. Give an extension instead.');
    const key = { assignmentId, seatId: seat.id };
    if (await tx.attempt.count({ where: { ...key, number: { gt: number } } })) {
      throw new Refusal(409, `${seat.name} has started a later attempt. Only the latest can be reopened.`);
    }
    const until = later(now, minutes * MINUTE_MS);
    const { count } = await reopen(tx, attemptId, until);
    if (count === 0) throw new Refusal(409, 'This attempt is still running. Add minutes to it instead.');
    const what = `Reopened attempt ${number} of ${seat.name} at “${assignment.title}” for ${counted(minutes, 'minute')}.`;
    const summary = points === null ? what : `${what} It had ${counted(points, 'point')}.`;
    await audit(tx, staff, { action: 'attempt.reopen', summary, ...key });
    return key;
  });
  await retime(whose);
}

/** Shown to every student who has started the assignment, within seconds. */
export async function postNotice(staff: StaffAccess, { id, title }: Assignment, text: string, now = new Date()) {
  await (await database()).$transaction(async (tx) => {
    await tx.notice.create({ data: { assignmentId: id, text, postedAt: now } });
    const summary = `Posted a notice on “${title}”: ${text}`;
    await audit(tx, staff, { action: 'assignment.notice', summary, assignmentId: id });
  });
}
