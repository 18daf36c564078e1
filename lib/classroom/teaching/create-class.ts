import { z } from 'zod';
import { database } from '../../db/database.ts';
import { Refusal } from '../../words/refusal.ts';
import type { Class } from '../classes/access.ts';
import { audit } from '../classes/audit.ts';
import { line, timeZone } from '../classes/fields.ts';
import { newClassCode } from '../classes/secrets.ts';
import { findTeachableCourse } from '../courses/access.ts';
import type { Viewer } from '../records.ts';
import type { Transaction } from '../transaction.ts';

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
