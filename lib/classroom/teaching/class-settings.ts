import { z } from 'zod';
import { database } from '../../db/database.ts';
import { changesIn, type Edit } from '../../sync/edit.ts';
import { found } from '../../words/refusal.ts';
import { checked } from '../checked.ts';
import type { StaffAccess } from '../classes/access.ts';
import { audit, describeChanges } from '../classes/audit.ts';
import { newClassCode } from '../classes/secrets.ts';
import { saveEdit } from '../edits.ts';
import { changeCourse, prepareCourseChange } from './change-course.ts';
import { classSchema } from './create-class.ts';

const LABELS = { title: 'the title', course: 'the course', timeZone: 'the time zone' };

export async function editClass(staff: StaffAccess, edit: Edit) {
  const { id } = staff.class;
  const { course } = changesIn(edit);
  if (typeof course === 'string') await prepareCourseChange(staff, course);
  return saveEdit(edit, {
    read: async (tx) => found(await tx.class.findUnique({ where: { id } }), 'class'),
    valuesOf: ({ title, course, timeZone }) => ({ title, course, timeZone }),
    async write(tx, before, changes) {
      const data = checked(classSchema.partial(), changes);
      if (data.course) await changeCourse(tx, before, data.course);
      await tx.class.update({ where: { id }, data });
      const changed = describeChanges(LABELS, before, data);
      if (changed) await audit(tx, staff, { action: 'class.change', summary: `Changed ${changed}.` });
    },
  });
}

/** `replace` is the code that the page showed, so that an old page cannot replace a code that is newer. */
export const codeChangeSchema = z.object({ takesRequests: z.boolean(), replace: z.string() }).partial();

export async function changeCode(staff: StaffAccess, { takesRequests, replace }: z.infer<typeof codeChangeSchema>) {
  const { id } = staff.class;
  await (await database()).$transaction(async (tx) => {
    async function change(from: object, data: object, summary: string) {
      const { count } = await tx.class.updateMany({ where: { id, ...from }, data });
      if (count > 0) await audit(tx, staff, { action: 'class.change', summary });
    }
    if (replace !== undefined) await change({ code: replace }, { code: newClassCode() }, 'Replaced the class code.');
    if (takesRequests === undefined) return;
    const summary = `Turned joining by code ${takesRequests ? 'on' : 'off'}.`;
    await change({ takesRequests: !takesRequests }, { takesRequests }, summary);
  });
}
