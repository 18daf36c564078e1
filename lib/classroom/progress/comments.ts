// Comments from staff to one student, which show in a lab.
import { z } from 'zod';
import type { Course } from '../../content/course.ts';
import { database } from '../../db/database.ts';
import type { Prisma } from '../../db/generated/client.ts';
import { found, Refusal } from '../../words/refusal.ts';
import { hashOf } from '../assignments/snapshots.ts';
import { ENROLLED, IN_USE, type SeatAccess, type StaffAccess } from '../classes/access.ts';
import { audit } from '../classes/audit.ts';
import { requestIdSchema } from '../request-fields.ts';
import { type LabComment, type LabNotes, MAX_COMMENT_CHARACTERS } from './records.ts';

const MOST_ON_A_LAB = 50;

export const labCommentSchema = z.object({
  /** Chosen by the browser, so that sending it twice stores it once. */
  id: requestIdSchema,
  text: z
    .string()
    .trim()
    .min(1, 'Write a comment first.')
    .max(MAX_COMMENT_CHARACTERS, 'A comment can be at most 2,000 characters long.'),
});

export async function commentsWhere(where: Prisma.LabCommentWhereInput) {
  const rows = await (await database()).labComment.findMany({
    where,
    include: { author: { select: { name: true } } },
    orderBy: { createdAt: 'asc' },
  });
  return rows.map(({ id, author, text, createdAt, readAt, ...row }) => {
    const shown: LabComment = { id, author: author?.name ?? 'Staff', text, time: +createdAt, isRead: readAt !== null };
    return { ...row, shown };
  });
}

export async function notesFor(userId: string, seats: { id: string }[], lab: string): Promise<LabNotes> {
  if (seats.length === 0) return { isShared: false, comments: [] };
  const comments = await commentsWhere({ userId, lab, seatId: { in: seats.map(({ id }) => id) } });
  return { isShared: true, comments: comments.map(({ shown }) => shown) };
}

interface Subject {
  seatId: string;
  userId: string | null;
  lab: string;
  labTitle: string;
  assignmentId: string | null;
}

export async function addComment(staff: StaffAccess, subject: Subject, sent: z.infer<typeof labCommentSchema>) {
  const { seatId, userId, lab, labTitle } = subject;
  if (!userId) throw new Refusal(409, 'Nobody holds this seat, so nobody could read the comment.');
  const [authorId, { text }] = [staff.viewer.id, sent];
  const id = hashOf([seatId, lab, authorId, sent.id, text].join(' '));
  await (await database()).$transaction(async (tx) => {
    if (await tx.labComment.count({ where: { id } })) return;
    if ((await tx.labComment.count({ where: { seatId, userId, lab } })) >= MOST_ON_A_LAB) {
      throw new Refusal(409, `A student can have ${MOST_ON_A_LAB} comments on one lab. Remove one first.`);
    }
    await tx.labComment.create({ data: { ...subject, id, userId, authorId, text } });
    await audit(tx, staff, { action: 'comment.add', summary: `Commented on the lab “${labTitle}”.`, seatId });
  });
  return { id };
}

export const mayRemove = ({ role, viewer }: StaffAccess, { authorId }: { authorId: string | null }) =>
  role === 'instructor' || authorId === viewer.id;

export async function removeComment(staff: StaffAccess, id: string): Promise<void> {
  await (await database()).$transaction(async (tx) => {
    const comment = found(
      await tx.labComment.findFirst({ where: { id, seat: { classId: staff.class.id } } }),
      'comment',
    );
    if (!mayRemove(staff, comment)) throw new Refusal(403, 'Only its author or an instructor can remove a comment.');
    await tx.labComment.delete({ where: { id } });
    const summary = `Removed a comment on the lab “${comment.labTitle}”.`;
    await audit(tx, staff, { action: 'comment.remove', summary, seatId: comment.seatId });
  });
}

const receivedBy = (userId: string) => ({ userId, seat: { userId, ...ENROLLED } });

export async function markRead(userId: string, id: string): Promise<void> {
  const { labComment } = await database();
  const { readAt } = found(await labComment.findFirst({ where: { id, ...receivedBy(userId) } }), 'comment');
  if (!readAt) await labComment.updateMany({ where: { id }, data: { readAt: new Date() } });
}

/** How many the account has yet to read, and the class of the newest. Null if there are none. */
export async function unreadComments(userId: string) {
  const unread = await (await database()).labComment.findMany({
    where: { readAt: null, ...receivedBy(userId) },
    select: { seat: { select: { classId: true } } },
    orderBy: { createdAt: 'desc' },
  });
  return unread[0] ? { count: unread.length, classId: unread[0].seat.classId } : null;
}

/** For a student's own class page, newest first. Each links to its lab, while the student still has that. */
export async function commentsTo({ viewer, seat }: SeatAccess, course: Course | undefined) {
  const comments = await commentsWhere({ userId: viewer.id, seatId: seat.id });
  if (comments.length === 0) return [];
  const where = { id: { in: comments.flatMap(({ assignmentId }) => assignmentId ?? []) }, ...IN_USE };
  const inUse = await (await database()).assignment.findMany({ where, select: { id: true } });
  return comments.reverse().map(({ shown, lab, labTitle, assignmentId }) => {
    const lesson = course?.lessons.find(({ labIds }) => labIds.includes(lab));
    const isAssigned = inUse.some(({ id }) => id === assignmentId);
    return {
      ...shown,
      labTitle,
      href: isAssigned ? `/assignments/${assignmentId}` : lesson && `${lesson.href}#lab-${lab}`,
    };
  });
}

export type ReceivedComment = Awaited<ReturnType<typeof commentsTo>>[number];
