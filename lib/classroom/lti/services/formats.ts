// What the messages of LMSs share. They differ on whether an id is text or a number, and on how to leave a value out.
import { z } from 'zod';
import { cleaned } from '../../rosters/cells.ts';
import { MAX_FIELD_LENGTH } from '../../rosters/student-row.ts';

const textOrNumber = z.union([z.string(), z.number()]).transform(String);

/** Kept exactly as it came. */
export const identifier = textOrNumber.pipe(z.string().regex(/^[^\p{Cc}\p{Cs}]{1,255}$/u));

export const link = z.string().regex(/^[^\p{Cc}\p{Cs}]{1,2000}$/u);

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
