import { z } from 'zod';
import { database } from '../../db/database.ts';
import { Refusal } from '../refusal.ts';
import type { StaffAccess } from './access.ts';
import { audit, describeChanges } from './audit.ts';
import { classSchema } from './classes.ts';
import { newClassCode } from './secrets.ts';

export const classChangeSchema = classSchema.extend({ takesRequests: z.boolean(), newCode: z.boolean() }).partial();

const LABELS = { title: 'the title', course: 'the course', timeZone: 'the time zone' };

export async function changeClass(staff: StaffAccess, { newCode, ...fields }: z.infer<typeof classChangeSchema>) {
  const { id, course, takesRequests } = staff.class;
  const changes = describeChanges(LABELS, staff.class, fields);
  const summaries = [
    changes && `Changed ${changes}.`,
    newCode && 'Replaced the class code.',
    fields.takesRequests === !takesRequests && `Turned joining by code ${takesRequests ? 'off' : 'on'}.`,
  ];
  await (await database()).$transaction(async (tx) => {
    await tx.class.update({ where: { id }, data: { ...fields, ...(newCode && { code: newClassCode() }) } });
    if (fields.course && fields.course !== course) {
      if (await tx.assignment.count({ where: { classId: id } })) {
        throw new Refusal(409, 'A class that has assignments keeps its course. Make a new class for another.');
      }
      await tx.lessonRule.deleteMany({ where: { classId: id } });
    }
    await audit(
      tx,
      staff,
      summaries.flatMap((summary) => (summary ? [{ action: 'class.change', summary }] : [])),
    );
  });
}
