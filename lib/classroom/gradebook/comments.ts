// The comment that goes with a mark or an override.
import { z } from 'zod';

const MAX_COMMENT = 5000;

export const commentSchema = z
  .string()
  .trim()
  .max(MAX_COMMENT, `A comment can be at most ${MAX_COMMENT.toLocaleString('en')} characters long.`)
  .regex(/^[\P{Cc}\t\r\n]*$/u, 'A comment cannot hold control characters.');

/** For the audit trail. Empty if the comment stays. */
export function commentChange(
  before: { comment: string } | null | undefined,
  { comment }: { comment: string },
): string {
  const old = before?.comment ?? '';
  if (old === comment) return '';
  if (!comment) return `Removed the comment “${old}”.`;
  return old ? `Changed the comment “${old}” to “${comment}”.` : `Commented “${comment}”.`;
}
