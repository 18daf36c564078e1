// Writes an assignment's settings, whether it is changed alone or with others.
import type { Values } from '../../sync/edit.ts';
import { changesText, settingsIn, settingsValues } from '../assignments/fields.ts';
import type { Assignment } from '../assignments/schedule.ts';
import { type Settings, settingsSchema } from '../assignments/settings.ts';
import type { Source } from '../assignments/source-schema.ts';
import { checked } from '../checked.ts';
import type { StaffAccess } from '../classes/access.ts';
import { audit } from '../classes/audit.ts';
import { categoriesOf, mustBeCategoryOf } from '../gradebook/categories.ts';
import type { Transaction } from '../transaction.ts';
import { clearOvertaken, warningsOfChange } from './consequences.ts';

export const settingsFrom = (values: Values) => checked(settingsSchema, settingsIn(values));

const columnsOf = ({ title, opensAt, dueAt, closesAt, weight, categoryId, rules }: Settings) => ({
  ...{ title, opensAt, dueAt, closesAt, weight, categoryId },
  rules: JSON.stringify(rules),
});

interface NewAssignment {
  id?: string;
  source: Source;
  snapshot: string;
  settings: Settings;
  isDraft: boolean;
}

export const rowOf = (classId: string, { source, settings, ...rest }: NewAssignment) => ({
  ...{ classId, source: JSON.stringify(source), ...rest, ...columnsOf(settings) },
  sectionDates: { createMany: { data: settings.sectionDates } },
});

/** Resolves to its id. */
export async function insertAssignment(tx: Transaction, staff: StaffAccess, made: NewAssignment, summary: string) {
  const { id } = await tx.assignment.create({ data: rowOf(staff.class.id, made), select: { id: true } });
  await audit(tx, staff, { action: 'assignment.create', summary, assignmentId: id });
  return id;
}

/** The caller asks about the warnings before the transaction ends, and calls `retime` after it. */
export async function changeSettings(tx: Transaction, staff: StaffAccess, assignment: Assignment, changes: Values) {
  const { id: assignmentId, classId, title } = assignment;
  const before = settingsValues(assignment);
  const settings = settingsFrom({ ...before, ...changes });
  const isMoved = settings.categoryId !== assignment.categoryId;
  if (isMoved) await mustBeCategoryOf(tx, classId, settings.categoryId);
  await tx.assignment.update({ where: { id: assignmentId }, data: columnsOf(settings) });
  await tx.sectionDates.deleteMany({ where: { assignmentId } });
  await tx.sectionDates.createMany({ data: settings.sectionDates.map((dates) => ({ ...dates, assignmentId })) });

  const categories = isMoved ? await categoriesOf(classId, tx) : [];
  const changed = changesText(before, settingsValues(settings), staff.class.timeZone, categories);
  const summary = `Changed “${title}”: ${changed}.`;
  if (changed) await audit(tx, staff, { action: 'assignment.change', summary, assignmentId });
  const after = { ...assignment, ...settings };
  const cleared = await clearOvertaken(tx, staff, assignment, after);
  return { settings, warnings: [...cleared, ...(await warningsOfChange(tx, assignment, after))] };
}
