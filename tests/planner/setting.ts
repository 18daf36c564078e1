import { settingsValues } from '@/lib/classroom/assignments/fields.ts';
import { assignmentsOf, loadAssignment } from '@/lib/classroom/assignments/schedule.ts';
import { database } from '@/lib/db/database.ts';
import { LETTER_LAB } from '../support/assignments.ts';
import { makeClass } from '../support/classes.ts';

export const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString();

/** A class in New York, with Ada and Bo. */
export async function newRoom() {
  const room = await makeClass({ course: 'exam-hall', students: ['Ada', 'Bo'] });
  const path = `classes/${room.id}`;
  const valuesOf = async (id) => settingsValues(await loadAssignment(id));
  return {
    ...room,
    ...{ path, valuesOf, ada: room.students[0], bo: room.students[1] },
    async add(fields) {
      const reply = await room.instructor('POST', `${path}/assignments`, {
        title: 'Work',
        source: LETTER_LAB,
        ...fields,
      });
      if (reply.status !== 200) throw new Error(reply.body.message);
      return reply.body.id;
    },
    /** Opens the planner. What it resolves to sends a change from that page, however old it is by then. */
    async planner(...ids) {
      const rows = await Promise.all(ids.map(loadAssignment));
      const shown = rows.map((row) => ({ id: row.id, isDraft: row.isDraft, values: settingsValues(row) }));
      return (change, query = '') => room.instructor('PATCH', `${path}/plan${query}`, { shown, change });
    },
    planned: () => assignmentsOf(room.id, 'planned'),
    async audited(action) {
      const entries = await (await database()).auditEntry.findMany({ where: { classId: room.id, action } });
      return entries.map(({ summary }) => summary).sort();
    },
  };
}

export async function handIn(student, id) {
  const { body } = await student('POST', `assignments/${id}/attempts`, { number: 1 });
  await student('POST', `attempts/${body.id}/submit`, {});
}
