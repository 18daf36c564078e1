// What an instructor does to an assignment as a whole.

import { database } from '../../db/database.ts';
import type { Edit } from '../../sync/edit.ts';
import { found, Refusal } from '../../words/refusal.ts';
import { dateIn, settingsValues } from '../assignments/fields.ts';
import {
  type Assignment,
  findAssignment,
  loadAssignment,
  toAssignment,
  WITH_SECTIONS,
} from '../assignments/schedule.ts';
import type { Settings } from '../assignments/settings.ts';
import { storeSnapshot } from '../assignments/snapshots.ts';
import { isTest } from '../assignments/terms.ts';
import { retime } from '../attempts/clock.ts';
import { recordLessonWork } from '../attempts/lesson-work.ts';
import { refuseIfArchived, type StaffAccess } from '../classes/access.ts';
import { saveEdit } from '../edits.ts';
import { mustBeCategoryOf } from '../gradebook/categories.ts';
import { keysWarningFor } from '../keys/keys-read.ts';
import { askFirst } from '../warnings.ts';
import { refuseStrayWeights, type Source, snapshotOf } from './source.ts';
import { changeSettings, insertAssignment } from './store.ts';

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

/** Stores the content as it is now, and resolves to its hash. */
export async function freezeSource(staff: StaffAccess, source: Source): Promise<string> {
  const latest = await snapshotOf(staff, source);
  refuseStrayWeights(source, latest);
  return storeSnapshot(latest);
}

export function refuseUnannounced({ kind }: Source, { opensAt, rules }: Settings): void {
  if (opensAt || !isTest(kind, rules)) return;
  throw new Refusal(400, 'A test needs an opening time. Give it one, or choose to open it now.');
}

export async function createAssignment(staff: StaffAccess, source: Source, settings: Settings, isDraft = false) {
  const snapshot = await freezeSource(staff, source);
  const id = await (await database()).$transaction(async (tx) => {
    await mustBeCategoryOf(tx, staff.class.id, settings.categoryId);
    const [did, asWhat] = isDraft ? ['Added', ' as a draft'] : ['Assigned', ''];
    const summary = `${did} the ${source.kind} “${settings.title}”${asWhat}.`;
    return insertAssignment(tx, staff, { source, snapshot, settings, isDraft }, summary);
  });
  await recordLessonWork({ assignmentId: id });
  return loadAssignment(id);
}

/** Also what **Release** and **Hold back** do. */
export async function editSettings(staff: StaffAccess, loaded: Assignment, edit: Edit, isConfirmed = false) {
  const keysWarning = isConfirmed ? undefined : await keysWarningFor(loaded);
  const where = { id: loaded.id };
  const reply = await saveEdit(edit, {
    read: async (tx) =>
      toAssignment(found(await tx.assignment.findUnique({ where, include: WITH_SECTIONS }), 'assignment')),
    valuesOf: (assignment: Assignment) => settingsValues(assignment),
    isField: (field) => dateIn(field) !== undefined,
    async write(tx, assignment, changes) {
      const { settings, warnings } = await changeSettings(tx, staff, assignment, changes);
      if (keysWarning) askFirst([...keysWarning({ schedule: settings }), ...warnings]);
    },
  });
  await retime({ assignmentId: loaded.id });
  return reply;
}
