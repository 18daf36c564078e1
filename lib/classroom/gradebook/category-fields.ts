// A class's categories as the fields of one form: `name:ID`, `weight:ID`, `drop:ID`, and `in:ASSIGNMENT`.
import { type Values, valueAt } from '../../sync/edit.ts';
import type { Category } from './total.ts';

export const MAX_CATEGORIES = 20;

export const categoryValues = ({ id, name, weight, dropLowest }: Category): Values => ({
  [`name:${id}`]: name,
  [`weight:${id}`]: weight,
  [`drop:${id}`]: dropLowest,
});

/** `['weight', ID]` */
export function partsOfField(field: string): [kind: string, id: string] {
  const [, kind = '', id = ''] = /^(name|weight|drop|in):([\w-]{1,64})$/.exec(field) ?? [];
  return [kind, id];
}

/** In the order of their fields, and unchecked. One whose fields are all empty has been removed. */
export function categoriesIn(values: Values) {
  const ids = Object.keys(values).flatMap((field) => {
    const [kind, id] = partsOfField(field);
    return kind && kind !== 'in' && valueAt(values, field) !== null ? id : [];
  });
  return [...new Set(ids)].map((id) => ({
    id,
    name: valueAt(values, `name:${id}`),
    weight: valueAt(values, `weight:${id}`),
    dropLowest: valueAt(values, `drop:${id}`),
  }));
}
