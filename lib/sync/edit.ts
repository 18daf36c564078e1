// A form's change to settings that others may change too. It is merged by field, so it needs no revision number.
import { replyWithoutWriting } from './conflict-rule.ts';
import { canonical } from './is-same.ts';

export type Value = string | number | null;

/** By field. One that is absent is null. Times are in UTC, as `toISOString` writes them. */
export type Values = Record<string, Value>;

/** `base` is what the form showed, and `values` what it holds now. */
export interface Edit {
  base: Values;
  values: Values;
}

/** As the reply to any save, with all the values that are stored now. */
export type EditReply = { saved: true; values: Values } | { saved: false; theirs: Values };

export const valueAt = (values: Values, field: string): Value =>
  Object.hasOwn(values, field) ? (values[field] ?? null) : null;

/** What the person changed. Nothing else is ever written. */
export const changesIn = ({ base, values }: Edit): Values =>
  Object.fromEntries(Object.entries(values).filter(([field, value]) => value !== valueAt(base, field)));

/** The changed fields that someone else has changed to another value. To the conflict rule, a value is its revision. */
export function clashesWith(edit: Edit, theirs: Values): string[] {
  const versionOf = (content: Value) => ({ content, revision: canonical(content) });
  return Object.entries(changesIn(edit)).flatMap(([field, value]) => {
    const save = { ...versionOf(value), base: canonical(valueAt(edit.base, field)) };
    const reply = replyWithoutWriting(versionOf(valueAt(theirs, field)), (stored) => stored, save);
    return reply?.saved === false ? field : [];
  });
}
