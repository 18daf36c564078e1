// Changes to many assignments, all or nothing. A request names what its page showed and so what each must become:
// sent twice it changes nothing more, and it is turned down if it would undo or miss someone else's change.

import { z } from 'zod';
import { database } from '../../db/database.ts';
import { changesIn, type Values, valueAt } from '../../sync/edit.ts';
import { Refusal, refusesRequest } from '../../words/refusal.ts';
import { isDate, settingsValues } from '../assignments/fields.ts';
import { wholeNumber } from '../assignments/rules.ts';
import { type Assignment, toAssignment, WITH_SECTIONS } from '../assignments/schedule.ts';
import { MAX_TITLE } from '../assignments/settings.ts';
import { shifted, shiftedValues } from '../assignments/shift.ts';
import { hashOf } from '../assignments/snapshots.ts';
import { retime } from '../attempts/clock.ts';
import { refuseIfArchived, type StaffAccess } from '../classes/access.ts';
import { audit } from '../classes/audit.ts';
import { editSchema } from '../edits.ts';
import { keysWarningFor } from '../keys/keys-read.ts';
import { Overtaken, type Transaction, WHOLE_CLASS } from '../transaction.ts';
import { askFirst } from '../warnings.ts';
import { workIn } from './archive.ts';
import { warningsOfPublishing } from './consequences.ts';
import { copiedSettings, copiedSnapshot, daysSchema } from './copies.ts';
import { changeSettings, insertAssignment, settingsFrom } from './store.ts';

const MOST_AT_ONCE = 500;

const shownSchema = z.object({ id: z.string(), isDraft: z.boolean(), values: editSchema.shape.base });

export const bulkSchema = z.object({
  shown: z
    .array(shownSchema)
    .min(1, 'Choose at least one assignment.')
    .max(MOST_AT_ONCE, `At most ${MOST_AT_ONCE} assignments can change at once.`)
    .refine((all) => new Set(all.map(({ id }) => id)).size === all.length, 'An assignment is named twice.'),
  change: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('shift'), days: daysSchema }),
    z.object({
      kind: z.literal('edit'),
      values: editSchema.shape.values,
      /** Each closes so many days after it is due. */
      lateDays: wholeNumber('The days for late work', 0, 365).optional(),
    }),
    z.object({ kind: z.literal('duplicate'), days: daysSchema, requestId: z.string().min(8).max(64) }),
    z.object({ kind: z.enum(['publish', 'unpublish', 'delete']) }),
  ]),
});

export type Shown = z.infer<typeof shownSchema>;
export type BulkChange = z.infer<typeof bulkSchema>['change'];
export type BulkReply = { saved: true } | { saved: false; changed: string[] };

type Edited = Extract<BulkChange, { kind: 'edit' }>;

function editedValues(shown: Values, { values, lateDays }: Edited, timeZone: string): Values {
  const edited = { ...shown, ...values };
  if (lateDays === undefined) return edited;
  const dueAt = valueAt(edited, 'dueAt') ?? valueAt(edited, 'closesAt');
  const own = Object.keys(edited).flatMap((field) => (field.startsWith('dueAt:') && edited[field] ? field : []));
  edited.dueAt = dueAt;
  for (const field of dueAt ? ['dueAt', ...own] : own) {
    const due = new Date(edited[field] ?? Number.NaN);
    if (Number.isNaN(+due)) throw new Refusal(400, 'The due time is not a time.');
    edited[field.replace('dueAt', 'closesAt')] = shifted(due, lateDays, timeZone).toISOString();
  }
  return edited;
}

/** What the settings must become, and which fields the change rests on. */
function intentOf({ values }: Shown, change: BulkChange, zone: string) {
  const shown = settingsValues(settingsFrom(values));
  if (change.kind === 'shift') return { shown, wanted: shiftedValues(shown, change.days, zone), restsOn: isDate };
  if (change.kind !== 'edit') return { shown, wanted: shown, restsOn: () => change.kind !== 'unpublish' };
  const unknown = Object.keys(change.values).find((field) => field === 'title' || !Object.hasOwn(shown, field));
  if (unknown) throw new Refusal(400, `There is no “${unknown}” to change for several assignments.`);
  const wanted = { ...shown, ...settingsValues(settingsFrom(editedValues(shown, change, zone))) };
  const restsOn = (field: string) =>
    Object.hasOwn(change.values, field) ||
    wanted[field] !== shown[field] ||
    (change.lateDays !== undefined && /^(due|closes)At/.test(field));
  return { shown, wanted, restsOn };
}

/** Beside its original's, so that copies keep their order. The same request gives the same id. */
const idOfCopy = (id: string, requestId: string) => id.slice(0, 24) + hashOf(id + requestId).slice(0, 12);

const COPY = ' (copy)';

interface Context {
  tx: Transaction;
  staff: StaffAccess;
  change: BulkChange;
  keysWarnings: Map<string, Awaited<ReturnType<typeof keysWarningFor>>>;
  /** What a copy gets in place of each. */
  snapshots: Map<string, string>;
}

async function setDraft({ tx, staff }: Context, assignment: Assignment, isDraft: boolean): Promise<string[]> {
  const { id, title } = assignment;
  const work = isDraft && (await workIn({ id }, tx));
  if (work) throw new Refusal(409, `It has ${work}, so it cannot become a draft again. Archive it instead.`);
  await tx.assignment.update({ where: { id }, data: { isDraft } });
  const [action, summary] = isDraft
    ? ['assignment.unpublish', `Made “${title}” a draft again.`]
    : ['assignment.publish', `Published “${title}”.`];
  await audit(tx, staff, { action, summary, assignmentId: id });
  return isDraft ? [] : warningsOfPublishing(assignment);
}

/** Resolves to the warnings, or to null if the assignment is not as the page showed it. */
async function changeOne(context: Context, page: Shown, assignment: Assignment): Promise<string[] | null> {
  const { tx, staff, change, keysWarnings, snapshots } = context;
  const { id, title, source, snapshot, isDraft } = assignment;
  const [zone, stored] = [staff.class.timeZone, settingsValues(assignment)];
  const { shown, wanted, restsOn } = intentOf(page, change, zone);
  const fields = Object.keys({ ...stored, ...wanted }).filter(restsOn);
  const isAs = (values: Values) => fields.every((field) => valueAt(stored, field) === valueAt(values, field));
  const isAsShown = isDraft === page.isDraft && isAs(shown);
  refuseIfArchived(assignment);

  switch (change.kind) {
    case 'shift':
    case 'edit': {
      if (isAs(wanted)) return [];
      if (!isAsShown) return null;
      const changes = changesIn({ base: shown, values: wanted });
      const { settings, warnings } = await changeSettings(tx, staff, assignment, changes);
      return [...(keysWarnings.get(id)?.({ schedule: settings }) ?? []), ...warnings];
    }
    case 'publish':
    case 'unpublish':
      if (isDraft === (change.kind === 'unpublish')) return [];
      return isAsShown ? setDraft(context, assignment, !isDraft) : null;
    case 'duplicate': {
      const copyId = idOfCopy(id, change.requestId);
      if (await tx.assignment.count({ where: { id: copyId } })) return [];
      if (!isAs(shown)) return null;
      const settings = copiedSettings(assignment, change.days, zone);
      if (title.length + COPY.length <= MAX_TITLE) settings.title += COPY;
      const copy = { id: copyId, source, snapshot: snapshots.get(snapshot) ?? snapshot, settings, isDraft: true };
      await insertAssignment(tx, staff, copy, `Duplicated “${title}” as a draft.`);
      return [];
    }
    case 'delete':
      if (!isAsShown) return null;
      if (!isDraft) throw new Refusal(409, 'It is published, and only drafts can be deleted here.');
      await tx.assignment.delete({ where: { id } });
      await audit(tx, staff, { action: 'assignment.delete', summary: `Deleted the draft “${title}”.` });
      return [];
  }
}

const naming = (title: string) => (error: unknown) => {
  throw refusesRequest(error) ? new Refusal(error.status, `“${title}”: ${error.message} Nothing was changed.`) : error;
};

export async function changeInBulk(
  staff: StaffAccess,
  { shown, change }: z.infer<typeof bulkSchema>,
  isConfirmed = false,
): Promise<BulkReply> {
  const db = await database();
  const where = { classId: staff.class.id, id: { in: shown.map(({ id }) => id) } };
  const read = async (tx: Transaction) =>
    (await tx.assignment.findMany({ where, include: WITH_SECTIONS })).map(toAssignment);
  const isEdit = change.kind === 'shift' || change.kind === 'edit';

  // These cannot be read inside a transaction.
  const prepared: Omit<Context, 'tx'> = { staff, change, keysWarnings: new Map(), snapshots: new Map() };
  for (const each of await read(db)) {
    if (isEdit && !isConfirmed) prepared.keysWarnings.set(each.id, await keysWarningFor(each));
    if (change.kind === 'duplicate') prepared.snapshots.set(each.snapshot, await copiedSnapshot(each.snapshot));
  }

  let changed: string[] = [];
  try {
    await db.$transaction(async (tx) => {
      const stored = new Map((await read(tx)).map((each) => [each.id, each]));
      const warnings: string[] = [];
      changed = [];
      for (const page of shown) {
        const assignment = stored.get(page.id);
        if (!assignment && change.kind === 'delete') continue;
        if (!assignment)
          throw new Refusal(
            404,
            `“${page.values.title}” is no longer in this class. Nothing was changed. Reload the page.`,
          );
        const { title } = assignment;
        const its = await changeOne({ ...prepared, tx }, page, assignment).catch(naming(title));
        if (its) warnings.push(...its);
        else changed.push(title);
      }
      if (changed.length > 0) throw new Overtaken();
      if (!isConfirmed) askFirst(warnings);
    }, WHOLE_CLASS);
  } catch (error) {
    if (error instanceof Overtaken) return { saved: false, changed };
    throw error;
  }
  if (isEdit || change.kind === 'publish') for (const { id } of await read(db)) await retime({ assignmentId: id });
  return { saved: true };
}
