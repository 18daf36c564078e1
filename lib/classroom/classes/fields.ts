// The parts that the schemas of requests share.
import { z } from 'zod';

/** One line of a person's text. `what` starts a sentence, as in "A title". */
export const line = (what: string, max: number) =>
  z
    .string()
    .trim()
    .max(max, `${what} has at most ${max} characters.`)
    .regex(/^\P{Cc}*$/u, `${what} cannot hold control characters.`);

/** ISO 8601 with an offset, which is what an `InstantField` gives. */
export const instant = z.iso
  .datetime({ offset: true, error: 'A time needs a date and an offset, as in 2027-03-08T14:30:00Z.' })
  .transform((text) => new Date(text));

function isTimeZone(timeZone: string): boolean {
  try {
    return /^[A-Za-z]/.test(new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone);
  } catch {
    return false;
  }
}

export const timeZone = z.string().refine(isTimeZone, 'A time zone is a name such as Europe/Paris.');
