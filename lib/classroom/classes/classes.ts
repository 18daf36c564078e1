import { z } from 'zod';
import { database } from '../../db/database.ts';
import { Refusal } from '../../words/refusal.ts';
import { findTeachableCourse } from '../courses/access.ts';
import type { Viewer } from '../records.ts';
import type { Transaction } from '../transaction.ts';
import type { Class } from './access.ts';
import { audit } from './audit.ts';
import { line, timeZone } from './fields.ts';
import { newClassCode } from './secrets.ts';

export const classSchema = z.object({
  title: line('A title', 120).min(1, 'A class needs a title.'),
  course: z.string(),
  timeZone,
});

type NewClass = z.infer<typeof classSchema> & { isSample?: boolean };

export async function insertClass(tx: Transaction, viewer: Viewer, fields: NewClass): Promise<Class> {
  const staff = { create: { userId: viewer.id, role: 'instructor' as const } };
  return tx.class.create({ data: { ...fields, code: newClassCode(), staff } });
}

export async function courseForClass(viewer: Viewer, id: string) {
  const course = await findTeachableCourse(viewer, id);
  if (!course) throw new Refusal(400, 'There is no such course.');
  return course;
}

export async function createClass(viewer: Viewer, fields: NewClass): Promise<Class> {
  await courseForClass(viewer, fields.course);
  return (await database()).$transaction(async (tx) => {
    const made = await insertClass(tx, viewer, fields);
    await audit(tx, { viewer, class: made }, { action: 'class.create', summary: `Made the class “${made.title}”.` });
    return made;
  });
}

/** Makes the rest of the transaction wait for any other that changes the class's seats or staff. */
export async function lockClass(tx: Transaction, id: string): Promise<void> {
  const { count } = await tx.class.updateMany({ where: { id }, data: { revision: { increment: 1 } } });
  if (count === 0) throw new Refusal(404, 'There is no such class.');
}

export interface ClassCard {
  id: string;
  title: string;
  course: string;
  isSample: boolean;
  archivedAt: Date | null;
  as: 'instructor' | 'assistant' | 'student' | 'waiting';
  /** For staff only. */
  counts?: { seats: number; joinRequests: number };
}

/** Newest first, and those that the viewer teaches before those that they take. */
export async function classesOf({ id: userId }: Viewer): Promise<ClassCard[]> {
  const db = await database();
  const select = { id: true, title: true, course: true, isSample: true, archivedAt: true };
  const _count = { select: { seats: { where: { removedAt: null } }, joinRequests: true } };
  const orderBy = { classId: 'desc' } as const;
  const [staff, seats, requests] = await Promise.all([
    db.staff.findMany({ where: { userId }, orderBy, include: { class: { select: { ...select, _count } } } }),
    db.seat.findMany({ where: { userId, removedAt: null }, orderBy, include: { class: { select } } }),
    db.joinRequest.findMany({ where: { userId }, orderBy, include: { class: { select } } }),
  ]);
  return [
    ...staff.map(({ class: { _count, ...card }, role }) => ({ ...card, as: role, counts: _count })),
    ...seats.map((seat) => ({ ...seat.class, as: 'student' as const })),
    ...requests.map((request) => ({ ...request.class, as: 'waiting' as const })),
  ];
}
