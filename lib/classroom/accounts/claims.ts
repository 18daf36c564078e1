// What an LMS or a sign-on provider says about a person. They differ on types, and on how to leave a value out.
import { z } from 'zod';
import { cleaned, isEmail } from '../rosters/cells.ts';
import { MAX_FIELD_LENGTH } from '../rosters/student-row.ts';

export const textOrNumber = z.union([z.string(), z.number()]).transform(String);

/** One short line, safe to store and to show. */
export const tidied = (text: string, length = MAX_FIELD_LENGTH) =>
  cleaned(text)
    .slice(0, length)
    .replace(/\p{Cs}/gu, '');

/** Null when it is absent, empty or not text. */
export const optionalText = textOrNumber
  .transform((text) => tidied(text) || null)
  .nullable()
  .catch(null);

export const NAME_FIELDS = {
  name: optionalText,
  given_name: optionalText,
  family_name: optionalText,
  email: optionalText,
};

export function namesIn(names: Record<keyof typeof NAME_FIELDS, string | null>) {
  const { name, given_name, family_name, email } = names;
  return {
    name: name ?? ([given_name, family_name].filter(Boolean).join(' ') || null),
    email: email && isEmail(email) ? email : null,
  };
}
