import { z } from 'zod';

export const requestIdSchema = z.string().regex(/^[\w-]{1,64}$/, 'An id has 1 to 64 letters, digits or hyphens.');

export const languageSchema = z.enum(['javascript', 'python'], 'Labs are written in `javascript` or `python`.');

/** A time by the browser's clock, which may be wrong, but is not allowed into the future. */
export const browserTimeSchema = z
  .number()
  .nonnegative()
  .transform((time) => new Date(Math.min(time, Date.now())));
