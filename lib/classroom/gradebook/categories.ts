// The categories of a class, and which assignment is in which.
import { z } from 'zod';
import { database } from '../../db/database.ts';
import { type Edit, type Value, type Values, valueAt } from '../../sync/edit.ts';
import { Refusal } from '../../words/refusal.ts';
import { checked } from '../checked.ts';
import type { StaffAccess } from '../classes/access.ts';
import { audit, type Change, describeChanges } from '../classes/audit.ts';
import { line } from '../classes/fields.ts';
import { saveEdit } from '../edits.ts';
import type { Transaction } from '../transaction.ts';
import { categoriesIn, categoryValues, MAX_CATEGORIES, partsOfField } from './category-fields.ts';
import { rounded } from './standing.ts';
import type { Category } from './total.ts';

const NAME = 'A category needs a name.';
const WEIGHT = 'A category’s weight is a percentage from 0 to 100.';
const DROP = 'The number of scores to drop is a whole number from 0 to 100.';

const categoriesSchema = z
  .array(
    z.object({
      id: z.string(),
      name: z.string(NAME).pipe(line('A category’s name', 60).min(1, NAME)),
      weight: z.number(WEIGHT).min(0, WEIGHT).max(100, WEIGHT).transform(rounded),
      dropLowest: z.int(DROP).min(0, DROP).max(100, DROP),
    }),
  )
  .max(MAX_CATEGORIES, `A class can have at most ${MAX_CATEGORIES} categories.`)
  .refine(
    (all) => new Set(all.map(({ name }) => name.toLowerCase())).size === all.length,
    'Two categories cannot have the same name.',
  );

export async function categoriesOf(classId: string, tx?: Transaction): Promise<Category[]> {
  const select = { id: true, name: true, weight: true, dropLowest: true };
  return (tx ?? (await database())).category.findMany({ where: { classId }, select, orderBy: { position: 'asc' } });
}

const GONE = 'That category is not one of this class’s. It may have been removed.';

/** For whatever else puts an assignment into a category. */
export async function mustBeCategoryOf(tx: Transaction, classId: string, id: string | null): Promise<void> {
  if (id !== null && !(await tx.category.count({ where: { id, classId } }))) throw new Refusal(400, GONE);
}

/** Gives the copy of each category, by the original's id. */
export async function copyCategories(tx: Transaction, from: string, classId: string) {
  const copies = new Map<string | null, string>();
  for (const { id, ...category } of await tx.category.findMany({ where: { classId: from } })) {
    copies.set(id, (await tx.category.create({ data: { ...category, classId } })).id);
  }
  return (id: string | null) => copies.get(id) ?? null;
}

async function schemeOf(classId: string, tx: Transaction) {
  const assignments = await tx.assignment.findMany({
    where: { classId },
    select: { id: true, title: true, categoryId: true, archivedAt: true },
  });
  return { categories: await categoriesOf(classId, tx), assignments };
}

type Scheme = Awaited<ReturnType<typeof schemeOf>>;

/** An archived assignment has no field, and keeps its category while that exists. */
export const schemeValues = ({ categories, assignments }: Scheme): Values =>
  Object.assign(
    {},
    ...categories.map(categoryValues),
    ...assignments.map(({ id, categoryId, archivedAt }) => !archivedAt && { [`in:${id}`]: categoryId }),
  );

const LABELS = { name: 'name', weight: 'weight', dropLowest: 'scores dropped' };

async function writeCategories(tx: Transaction, classId: string, before: Category[], after: Category[]) {
  const lines: string[] = [];
  for (const { id, name } of before.filter(({ id }) => !after.some((kept) => kept.id === id))) {
    await tx.category.delete({ where: { id } });
    lines.push(`Removed the category “${name}”.`);
  }
  for (const [position, category] of after.entries()) {
    const { id, name, weight, dropLowest } = category;
    const old = before.find((each) => each.id === id);
    if (!old && (await tx.category.count({ where: { id } }))) throw new Refusal(400, GONE);
    const data = { ...category, classId, position };
    await tx.category.upsert({ where: { id }, create: data, update: data });
    const changed = old && describeChanges(LABELS, old, category);
    if (!old) lines.push(`Added the category “${name}”, which weighs ${weight}% and drops ${dropLowest}.`);
    else if (changed) lines.push(`Changed the category “${old.name}”: ${changed}.`);
  }
  return lines.map((summary): Change => ({ action: 'category.change', summary }));
}

const nameIn = (categories: Category[], id: Value) => {
  const category = categories.find((each) => each.id === id);
  return category ? `“${category.name}”` : 'no category';
};

export function editCategories(staff: StaffAccess, edit: Edit) {
  const classId = staff.class.id;
  return saveEdit(edit, {
    read: (tx) => schemeOf(classId, tx),
    valuesOf: schemeValues,
    // The form may show an assignment that has since been archived or deleted.
    isField: (field) => partsOfField(field)[0] !== '',
    async write(tx, scheme, changes) {
      const values = { ...schemeValues(scheme), ...changes };
      const categories = checked(categoriesSchema, categoriesIn(values));
      const lines = await writeCategories(tx, classId, scheme.categories, categories);
      for (const { id, title, categoryId, archivedAt } of scheme.assignments) {
        if (archivedAt) continue;
        const wanted = valueAt(values, `in:${id}`);
        const category = categories.find((each) => each.id === wanted);
        if (wanted !== null && !category) {
          throw new Refusal(400, `“${title}” is in a category that would no longer exist. Choose another for it.`);
        }
        if (wanted === categoryId) continue;
        await tx.assignment.update({ where: { id }, data: { categoryId: category?.id ?? null } });
        const summary = `Moved “${title}” from ${nameIn(scheme.categories, categoryId)} to ${nameIn(categories, wanted)}.`;
        lines.push({ action: 'assignment.change', summary, assignmentId: id });
      }
      await audit(tx, staff, lines);
    },
  });
}
