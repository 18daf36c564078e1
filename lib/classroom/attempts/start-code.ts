import { z } from 'zod';
import { Refusal } from '../../words/refusal.ts';
import { limitingGuesses } from '../accounts/guesses.ts';
import type { Assignment } from '../assignments/schedule.ts';

export const codeSchema = z.object({ code: z.string().max(200, 'That is too long for a start code.').optional() });

/** A code is read off a board, so case, spaces and hyphens do not count. */
const plainCode = (code: string) => code.normalize('NFKC').toLowerCase().replace(/[\s-]/g, '');

export async function checkCode({ id, rules: { startCode } }: Assignment, seatId: string, code = ''): Promise<void> {
  if (startCode === null) return;
  if (!plainCode(code)) throw new Refusal(403, 'Enter the start code that staff gave out.');
  const guess = async () => {
    if (plainCode(code) !== plainCode(startCode)) throw new Refusal(403, 'That is not the start code.');
  };
  await limitingGuesses(`start-code:${id}:${seatId}`, guess).catch((error) => {
    throw error.status === 429 ? new Refusal(429, 'Too many wrong start codes. Wait a minute, and ask staff.') : error;
  });
}
