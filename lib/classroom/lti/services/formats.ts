// What the messages of LMSs share. They differ on whether an id is text or a number, and on how to leave a value out.

import { z } from 'zod';
import { textOrNumber } from '../../accounts/claims.ts';

/** Kept exactly as it came. */
export const identifier = textOrNumber.pipe(z.string().regex(/^[^\p{Cc}\p{Cs}]{1,255}$/u));

export const link = z.string().regex(/^[^\p{Cc}\p{Cs}]{1,2000}$/u);
