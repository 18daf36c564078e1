// What an instructor does to an assignment as a whole.

import { database } from '../../db/database.ts';
import type { Edit } from '../../sync/edit.ts';
import { retime } from '../attempts/clock.ts';
import { recordLessonWork } from '../attempts/lesson-work.ts';
import { checked } from '../checked.ts';
import { refuseIfArchived, type StaffAccess } from '../classes/access.ts';
import { audit } from '../classes/audit.ts';
import { saveEdit } from '../edits.ts';
import { askingBeforeExtending } from '../keys/keys-read.ts';
import { found } from '../refusal.ts';
import { changesText, dateIn, settingsIn, settingsValues } from './fields.ts';
import { type Assignment, findAssignment, loadAssignment, toAssignment, WITH_SECTIONS } from './schedule.ts';
import { type Settings, settingsSchema } from './settings.ts';
import { storeSnapshot } from './snapshots.ts';
import { refuseStrayWeights, type Source, snapshotOf } from './source.ts';

/** To the staff of another class there is no such assignment. */
export async function assignmentToRead(staff: StaffAccess, id: string): Promise<Assignment> {
  const assignment = await findAssignment(id);
  return found(assignment?.classId === staff.class.id ? assignment : null, 'assignment');
}

/** For anything that changes it, which an archived one refuses. */
export async function assignmentIn(staff: StaffAccess, id: string): Promise<Assignment> {
  const assignment = await assignmentToRead(staff, id);
  refuseIfArchived(assignment);
  return assignment;
}

const columnsOf = ({ title, opensAt, dueAt, closesAt, weight, rules }: Settings) => ({
  ...{ title, opensAt, dueAt, closesAt, weight },
  rules: JSON.stringify(rules),
});

export async function createAssignment(staff: StaffAccess, source: Source, settings: Settings): Promise<Assignment> {
  const latest = await snapshotOf(staff, source);
  refuseStrayWeights(source, latest);
  const snapshot = await storeSnapshot(latest);
  const { id } = await (await database()).$transaction(async (tx) => {
    const content = { classId: staff.class.id, source: JSON.stringify(source), snapshot };
    const sectionDates = { createMany: { data: settings.sectionDates } };
    const made = await tx.assignment.create({ data: { ...content, ...columnsOf(settings), sectionDates } });
    const summary = `Assigned the ${source.kind} “${settings.title}”.`;
    await audit(tx, staff, { action: 'assignment.create', summary, assignmentId: made.id });
    return made;
  });
  await recordLessonWork({ assignmentId: id });
  return loadAssignment(id);
}

/** Also what **Release** and **Hold back** do. */
export async function editSettings(staff: StaffAccess, loaded: Assignment, edit: Edit, isConfirmed = false) {
  const assignmentId = loaded.id;
  const ask = isConfirmed ? undefined : await askingBeforeExtending(loaded);
  const where = { id: assignmentId };
  const reply = await saveEdit(edit, {
    read: async (tx) =>
      toAssignment(found(await tx.assignment.findUnique({ where, include: WITH_SECTIONS }), 'assignment')),
    valuesOf: settingsValues,
    isField: (field) => dateIn(field) !== undefined,
    async write(tx, assignment, changes) {
      const before = settingsValues(assignment);
      const settings = checked(settingsSchema, settingsIn({ ...before, ...changes }));
      ask?.({ schedule: settings });
      await tx.assignment.update({ where, data: columnsOf(settings) });
      await tx.sectionDates.deleteMany({ where: { assignmentId } });
      await tx.sectionDates.createMany({ data: settings.sectionDates.map((dates) => ({ ...dates, assignmentId })) });
      const changed = changesText(before, settingsValues(settings), staff.class.timeZone);
      const summary = `Changed “${assignment.title}”: ${changed}.`;
      if (changed) await audit(tx, staff, { action: 'assignment.change', summary, assignmentId });
    },
  });
  await retime({ assignmentId });
  return reply;
}
